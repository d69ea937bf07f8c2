//! Draws a page as SVG.

use super::page::{Grey, Page, Point, Shape, Style, rounded};
use super::typeface::Weight;
use crate::import::DOCUMENT_KEY;
use crate::words::Language;

pub(super) fn document(page: &Page, language: Language) -> String {
    let Page { width, height, .. } = page;
    // The language decides between the Japanese and the Chinese shape of a character.
    let tag = language.tag();
    let mut lines = vec![
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{height}pt\" \
             viewBox=\"0 0 {width} {height}\" xml:lang=\"{tag}\" \
             font-family=\"Inter, Helvetica, Arial, sans-serif\">"
        ),
        format!("<title>{}</title>", escaped(&page.name)),
    ];
    lines.extend(page.source.iter().map(|source| format!("<desc>{DOCUMENT_KEY} {source}</desc>")));
    lines.push(format!(r##"<rect width="{width}" height="{height}" fill="#fff"/>"##));
    lines.extend(page.shapes.iter().map(element));
    lines.join("\n") + "\n</svg>\n"
}

fn element(shape: &Shape) -> String {
    let place = |(x, y): Point| format!(r#"x="{}" y="{}""#, rounded(x), rounded(y));
    match *shape {
        Shape::Square { corner, side, fill } => {
            let (side, fill) = (rounded(side), colour(fill));
            format!(r#"<rect {} width="{side}" height="{side}" fill="{fill}"/>"#, place(corner))
        }
        Shape::Lines { ref ends, width, ink } => {
            let point = |(x, y): Point| format!("{} {}", rounded(x), rounded(y));
            let line = |&[from, to]: &[Point; 2]| format!("M{}L{}", point(from), point(to));
            format!(
                r#"<path stroke="{}" stroke-width="{}" stroke-linecap="square" d="{}"/>"#,
                colour(ink),
                rounded(width),
                ends.iter().map(line).collect::<String>()
            )
        }
        Shape::Words { ref texts, style: Style { size, weight, ink, centred } } => {
            let text = |(at, text): &(Point, String)| {
                format!("<text {}>{}</text>\n", place(*at), escaped(text))
            };
            format!(
                "<g font-size=\"{}\" font-weight=\"{}\" fill=\"{}\" text-anchor=\"{}\">\n{}</g>",
                rounded(size),
                if weight == Weight::Bold { 600 } else { 400 },
                colour(ink),
                if centred { "middle" } else { "start" },
                texts.iter().map(text).collect::<String>()
            )
        }
    }
}

fn colour(Grey(grey): Grey) -> String {
    format!("#{grey:02x}{grey:02x}{grey:02x}")
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
