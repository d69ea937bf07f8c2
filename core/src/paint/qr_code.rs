//! A QR code.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

use super::canvas::{Canvas, Path};
use super::theme::Colour;
use crate::ui::area::Area;
use crate::ui::picture::Picture;

/// The light margin that a reader needs, in modules.
const QUIET_ZONE: i32 = 4;

/// Black on white in every theme, and at most `width` wide. `None` if the link is too long for one.
pub(crate) fn qr_code(link: &str, width: f64) -> Option<Picture> {
    // The fragment is capitals and digits, which a code packs more tightly than other text.
    let (address, fragment) = link.split_at(link.find('#').map_or(0, |at| at + 1));
    let segments = [address, fragment].map(QrSegment::make_segments).concat();
    let code = QrCode::encode_segments(&segments, QrCodeEcc::Low).ok()?;

    let across = f64::from(code.size() + 2 * QUIET_ZONE);
    // Whole points keep the modules' edges sharp.
    let module = Some((width / across).floor()).filter(|&it| it >= 3.0).unwrap_or(width / across);
    let places = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = places.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| {
        let [x, y] = [x, y].map(|place| f64::from(place + QUIET_ZONE) * module);
        Area::new(x, y, module, module)
    });
    let side = across * module;
    let mut canvas = Canvas::new(side, side);
    canvas.fill(Colour::opaque(0xff_ffff), Path::rectangles([Area::new(0.0, 0.0, side, side)]));
    canvas.fill(Colour::opaque(0), Path::rectangles(dark));
    Some(canvas.finish())
}
