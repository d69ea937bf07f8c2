//! Icons, drawn in lines on a square of 24.

use kurbo::{Affine, BezPath};

use super::canvas::{Canvas, Path};
use super::theme::Colour;
use crate::ui::area::Area;
use crate::ui::icon::Icon;
use crate::ui::picture::Picture;

pub(crate) fn picture(icon: Icon, side: f64, ink: Colour) -> Picture {
    let mut canvas = Canvas::new(side, side);
    draw(&mut canvas, icon, Area::new(0.0, 0.0, side, side), ink);
    canvas.finish()
}

pub(crate) fn draw(canvas: &mut Canvas, icon: Icon, square: Area, ink: Colour) {
    let unit = square.width / 24.0;
    let lines = BezPath::from_svg(outline(icon));
    debug_assert!(lines.is_ok(), "{icon:?} is not a path");
    let placed = Affine::translate((square.x, square.y)) * Affine::scale(unit);
    let path = Path::of(|path| path.extend(placed * lines.unwrap_or_default()));
    if icon == Icon::Play {
        canvas.fill(ink, path.clone());
    }
    canvas.stroke(ink, 1.8 * unit, path);
}

/// SVG path data.
fn outline(icon: Icon) -> &'static str {
    match icon {
        Icon::Bookmark => "M7,4h10v16l-5,-4l-5,4z",
        Icon::Both => "M4,4h10v10h-10zM10,10h10v10h-10z",
        Icon::Colours => {
            "M12,3.5c3.6,4 6,7.2 6,10.6a6,6 0 0,1 -12,0c0,-3.4 2.4,-6.6 6,-10.6zM9,14.5a3,3 0 0,0 2.5,2.6"
        }
        Icon::Alternate => "M4,4h7v7h-7zM13,13h7v7h-7zM14.5,6.5h3v3M9.5,17.5h-3v-3",
        Icon::Corner => "M4,4h16v16h-16zM7.5,11.5v-4h4",
        Icon::Link => {
            "M3,18a2.5,2.5 0 1,0 5,0a2.5,2.5 0 1,0 -5,0M16,6a2.5,2.5 0 1,0 5,0a2.5,2.5 0 1,0 -5,0M7.5,16.2l9,-8.4"
        }
        Icon::Dashed => {
            "M2,19a2.5,2.5 0 1,0 5,0a2.5,2.5 0 1,0 -5,0M17,5a2.5,2.5 0 1,0 5,0a2.5,2.5 0 1,0 -5,0\
             M8.8,15l1.7,-1.6M13.5,10.6l1.7,-1.6"
        }
        Icon::Home => "M3.5,11.5L12,4l8.5,7.5M6,9.5V20h4.2v-5.5h3.6V20H18V9.5",
        Icon::Done => "M5,12.5l4.5,4.5L19,7.5",
        Icon::Finish => "M2.5,12.5l4.5,4.5L16,7.5M12,16.5l0.5,0.5L21.5,7.5",
        Icon::Return => "M12,4h8v16l-4,-3.5l-4,3.5zM8.5,11H2.5M5.5,8l-3,3l3,3",
        Icon::School => {
            "M12,5L2.5,9.5L12,14l9.5,-4.5zM6.5,11.7V16c3,2.7 8,2.7 11,0v-4.3M21.5,9.5V15"
        }
        Icon::Several => {
            "M4,4h6.5v6.5h-6.5zM13.5,4h6.5v6.5h-6.5zM4,13.5h6.5v6.5h-6.5zM16.75,13.5v6.5M13.5,16.75h6.5"
        }
        Icon::Swatch(_) => "M4,4h16v16h-16zM5,19L19,5",
        // It shows which grid is in view, so the stage draws it.
        Icon::Map => "",
        Icon::Back => "M20,12H4.5M11,5.5L4.5,12l6.5,6.5",
        Icon::Calendar => {
            "M6,5.5h12a2,2 0 0,1 2,2V18a2,2 0 0,1 -2,2H6a2,2 0 0,1 -2,-2V7.5a2,2 0 0,1 2,-2z\
             M4,10h16M8.5,3.5v3.5M15.5,3.5v3.5M14.3,15a0.7,0.7 0 1,0 1.4,0a0.7,0.7 0 1,0 -1.4,0"
        }
        Icon::Camera => {
            "M3.5,7.5h4L9,5h6l1.5,2.5h4V19h-17zM8.7,13a3.3,3.3 0 1,0 6.6,0a3.3,3.3 0 1,0 -6.6,0"
        }
        Icon::Photo => "M4,5h16v14h-16zM4,16l5,-5l5,5l2,-2l4,4M15.5,9.3h0.4",
        Icon::Chart => "M6,19.5V13M12,19.5V4.5M18,19.5V9",
        Icon::Close => "M6,6l12,12M18,6L6,18",
        Icon::Erase => {
            "M8.5,20L3.6,15.1a1.5,1.5 0 0,1 0,-2.1L12.5,4.1a1.5,1.5 0 0,1 2.1,0l5.3,5.3\
             a1.5,1.5 0 0,1 0,2.1L11.4,20M8.5,20H20M8,8.6l7.4,7.4"
        }
        Icon::Flag => "M6,20.5V4.5h12l-3,4.25l3,4.25H6",
        Icon::History => {
            "M3.25,12a8.75,8.75 0 1,0 17.5,0a8.75,8.75 0 1,0 -17.5,0M12,7.2V12l3.2,2.2"
        }
        Icon::Next => "M9.5,5.5L16,12l-6.5,6.5",
        Icon::Pause => "M8.5,5.5v13M15.5,5.5v13",
        Icon::Previous => "M14.5,5.5L8,12l6.5,6.5",
        Icon::Folder => {
            "M3.5,7a2,2 0 0,1 2,-2h4l2,2.5h7a2,2 0 0,1 2,2V17a2,2 0 0,1 -2,2h-13\
             a2,2 0 0,1 -2,-2z"
        }
        Icon::Grid => {
            "M6,4h12a2,2 0 0,1 2,2v12a2,2 0 0,1 -2,2H6a2,2 0 0,1 -2,-2V6a2,2 0 0,1 2,-2zM9.3,4\
             v16M14.7,4v16M4,9.3h16M4,14.7h16"
        }
        Icon::Help => {
            "M3.25,12a8.75,8.75 0 1,0 17.5,0a8.75,8.75 0 1,0 -17.5,0M9.5,9.7\
             a2.55,2.55 0 1,1 3.8,2.2C12.4,12.4 12,12.8 12,13.6M12,16.6v0.1"
        }
        Icon::Hint => {
            "M9,17c0,-1.6 -0.7,-2.4 -1.6,-3.6a6.1,6.1 0 1,1 9.2,0C15.7,14.6 15,15.4 15,17z\
             M10,20.5h4"
        }
        Icon::Info => {
            "M3.25,12a8.75,8.75 0 1,0 17.5,0a8.75,8.75 0 1,0 -17.5,0M12,11v5.5M12,7.6v0.1"
        }
        Icon::Menu => "M4,7h16M4,12h16M4,17h16",
        Icon::More => {
            "M11.2,5.5a0.8,0.8 0 1,0 1.6,0a0.8,0.8 0 1,0 -1.6,0M11.2,12a0.8,0.8 0 1,0 1.6,0\
             a0.8,0.8 0 1,0 -1.6,0M11.2,18.5a0.8,0.8 0 1,0 1.6,0a0.8,0.8 0 1,0 -1.6,0"
        }
        Icon::Notes => {
            "M4,20l1,-4.6L16,4.4a1.6,1.6 0 0,1 2.3,0l1.3,1.3a1.6,1.6 0 0,1 0,2.3L8.6,19zM14,6.4\
             l3.6,3.6"
        }
        Icon::Paste => {
            "M9,5H7a2,2 0 0,0 -2,2v11.5a2,2 0 0,0 2,2h10a2,2 0 0,0 2,-2V7a2,2 0 0,0 -2,-2h-2\
             M9,3.5h6V7H9zM9,12h6M9,16h4"
        }
        Icon::Play => "M8,5.5v13l10.5,-6.5z",
        Icon::Print => {
            "M7.5,8.5V4h9v4.5M7.5,16.5H5a1.5,1.5 0 0,1 -1.5,-1.5v-4.5a2,2 0 0,1 2,-2h13\
             a2,2 0 0,1 2,2V15a1.5,1.5 0 0,1 -1.5,1.5h-2.5M7.5,13.5h9V20h-9z"
        }
        Icon::Redo => "M15.5,4.5L20,9l-4.5,4.5M20,9H9.5a5.25,5.25 0 0,0 0,10.5H15",
        Icon::Restart => "M4.8,13.5a7.5,7.5 0 1,0 1.7,-6.3L4.5,9.3M4.5,4.8v4.5H9",
        Icon::Save => {
            "M12,4v11M7.5,10.5L12,15l4.5,-4.5M4.5,16v2a2,2 0 0,0 2,2h11a2,2 0 0,0 2,-2v-2"
        }
        Icon::Share => {
            "M15.1,6a2.4,2.4 0 1,0 4.8,0a2.4,2.4 0 1,0 -4.8,0M4.1,12a2.4,2.4 0 1,0 4.8,0\
             a2.4,2.4 0 1,0 -4.8,0M15.1,18a2.4,2.4 0 1,0 4.8,0a2.4,2.4 0 1,0 -4.8,0M8.7,10.8\
             l6.6,-3.6M8.7,13.2l6.6,3.6"
        }
        Icon::Sliders => {
            "M4,7.5h8M17,7.5h3M4,16.5h3M12,16.5h8M12,7.5a2.5,2.5 0 1,0 5,0a2.5,2.5 0 1,0 -5,0\
             M7,16.5a2.5,2.5 0 1,0 5,0a2.5,2.5 0 1,0 -5,0"
        }
        Icon::Sound => {
            "M4,9.5h3.5L12,5.5v13l-4.5,-4H4zM15.5,9.3a4,4 0 0,1 0,5.4M18.2,6.6\
             a7.8,7.8 0 0,1 0,10.8"
        }
        Icon::Undo => "M8.5,4.5L4,9l4.5,4.5M4,9h10.5a5.25,5.25 0 0,1 0,10.5H9",
    }
}
