//! Reading a whole file, for a shell whose platform does not decode it.

use samurai_core::PictureError;

use crate::pixels::Pixels;
#[cfg(feature = "decode")]
use crate::search::read;

/// The boards of one page, as [`read`] gives them.
#[cfg(feature = "decode")]
type Page = Vec<Result<samurai_core::PicturedPuzzle, PictureError>>;

/// The pages of a PDF, or a picture as one page.
#[cfg(feature = "decode")]
pub fn read_file(file: Vec<u8>) -> Vec<Page> {
    #[cfg(feature = "pdf")]
    if file.starts_with(b"%PDF") {
        return each_page(file, |pixels| {
            pixels.map_or_else(|error| vec![Err(error)], |pixels| read(pixels, None))
        });
    }
    vec![read_picture(&file)]
}

/// The size is checked before anything is decoded. The reader finds for itself which way is up.
#[cfg(feature = "decode")]
fn read_picture(file: &[u8]) -> Page {
    let open = || image::ImageReader::new(std::io::Cursor::new(file)).with_guessed_format();
    let decode = || {
        let (width, height) = open()?.into_dimensions()?;
        let fits = u64::from(width) * u64::from(height) <= PictureError::MOST_PIXELS as u64;
        fits.then(|| open()?.decode()).transpose()
    };
    let boards_in = |picture: image::RgbaImage| {
        Pixels::new(&picture, picture.width(), picture.height()).map(|pixels| read(pixels, None))
    };
    let boards = match decode() {
        Ok(Some(picture)) => boards_in(picture.into_rgba8()),
        Ok(None) | Err(image::ImageError::Limits(_)) => Err(PictureError::TooLarge),
        Err(_) => Err(PictureError::Damaged),
    };
    boards.unwrap_or_else(|error| vec![Err(error)])
}

/// As [`scan`](crate::scan), for each page of a PDF.
#[cfg(feature = "pdf")]
pub fn scan_pdf(file: Vec<u8>, corners: &[f32]) -> Vec<String> {
    each_page(file, |pixels| crate::scan::scan_pixels(pixels, corners))
}

/// Draws a PDF's pages one by one. A file that cannot be opened is one page that says why.
#[cfg(feature = "pdf")]
fn each_page<T>(file: Vec<u8>, read: impl Fn(Result<Pixels, PictureError>) -> T) -> Vec<T> {
    use hayro::hayro_syntax::{LoadPdfError, Pdf};
    use hayro::vello_cpu::color::palette::css::WHITE;

    /// The longer side of a page as it is drawn. A board a third as wide still has clear digits.
    const SIDE: f32 = 2200.0;

    let pdf = match Pdf::new(file) {
        Ok(pdf) => pdf,
        Err(LoadPdfError::Decryption(_)) => return vec![read(Err(PictureError::Locked))],
        Err(_) => return vec![read(Err(PictureError::Damaged))],
    };
    let pages = pdf.pages().iter().map(|page| {
        let (width, height) = page.render_dimensions();
        let scale = SIDE / width.max(height);
        let size = hayro::PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
        let (cache, interpreting, rendering) = Default::default();
        let drawn = hayro::render(page, &cache, &interpreting, &rendering, &size);
        read(Pixels::new(drawn.data_as_u8_slice(), drawn.width().into(), drawn.height().into()))
    });
    pages.collect()
}
