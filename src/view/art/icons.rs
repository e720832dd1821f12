//! Line icons on a grid of 24, white so that they can be tinted.

use bevy::prelude::*;

use super::canvas::Canvas;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Icon {
    Anticlockwise,
    Back,
    Bars,
    Bulb,
    Check,
    Clipboard,
    Clockwise,
    Flag,
    Flask,
    Forward,
    Globe,
    Grid,
    Import,
    Info,
    Lock,
    Menu,
    Minus,
    More,
    Move,
    Pause,
    Pin,
    Play,
    Plus,
    Question,
    Redo,
    Share,
    Shield,
    Skip,
    Sliders,
    Stones,
    Tile,
    Trash,
    Trophy,
    Undo,
}

impl Icon {
    fn path(self) -> &'static str {
        match self {
            Self::Anticlockwise => "M5.5 8.5A7.5 7.5 0 1 1 4.8 14.5M4.8 3.8V9H10",
            Self::Back => "M14.5 5L7.5 12L14.5 19",
            Self::Bars => "M5.5 19.5V13M12 19.5V4.5M18.5 19.5V9",
            Self::Bulb => {
                "M9.5 17C9.5 14 6 13 6 9.2A6 6 0 0 1 18 9.2C18 13 14.5 14 14.5 17ZM10.2 20.7H13.8"
            }
            Self::Check => "M4.8 12.8L9.8 17.6L19.2 6.8",
            Self::Clipboard => {
                "M8.5 5.5H7Q5 5.5 5 7.5V19Q5 21 7 21H17Q19 21 19 19V7.5Q19 5.5 17 5.5H15.5M9 3.3H15V7.3H9ZM9 12.5H15M9 16.3H13"
            }
            Self::Clockwise => "M18.5 8.5A7.5 7.5 0 1 0 19.2 14.5M19.2 3.8V9H14",
            Self::Forward => "M9.5 5L16.5 12L9.5 19",
            Self::Globe => {
                "M3.5 12A8.5 8.5 0 0 1 20.5 12A8.5 8.5 0 0 1 3.5 12H20.5M12 3.5C7 8 7 16 12 20.5C17 16 17 8 12 3.5"
            }
            Self::Grid => {
                "M6.5 4H17.5Q20 4 20 6.5V17.5Q20 20 17.5 20H6.5Q4 20 4 17.5V6.5Q4 4 6.5 4ZM12 4V20M4 12H20"
            }
            Self::Import => {
                "M12 3.5V14.5M8.2 11L12 14.8L15.8 11M5 12V18.5Q5 20.5 7 20.5H17Q19 20.5 19 18.5V12"
            }
            Self::Info => {
                "M3.5 12A8.5 8.5 0 0 1 20.5 12A8.5 8.5 0 0 1 3.5 12ZM12 11.2V16.2M12 7.8V8"
            }
            Self::Flag => "M6 21V4M6 4.5H18L15 9L18 13.5H6",
            Self::Flask => {
                "M9 3.5H15M10 3.5V9.5L5 18.5Q4.2 20.5 6.5 20.5H17.5Q19.8 20.5 19 18.5L14 9.5V3.5M7.3 15H16.7"
            }
            Self::Lock => "M6 11H18V20H6ZM8.5 11V7.5A3.5 3.5 0 0 1 15.5 7.5V11",
            Self::Pause => "M8.5 5.5V18.5M15.5 5.5V18.5",
            Self::Pin => super::badge::PIN_PATH,
            Self::Skip => "M6 5.5L12.5 12L6 18.5M12.5 5.5L19 12L12.5 18.5",
            Self::Menu => "M4.5 6.5H19.5M4.5 12H19.5M4.5 17.5H19.5",
            Self::Minus => "M5.5 12H18.5",
            Self::More => {
                "M11.4 5.5A.6 .6 0 0 1 12.6 5.5A.6 .6 0 0 1 11.4 5.5M11.4 12A.6 .6 0 0 1 12.6 12A.6 .6 0 0 1 11.4 12M11.4 18.5A.6 .6 0 0 1 12.6 18.5A.6 .6 0 0 1 11.4 18.5"
            }
            Self::Move => {
                "M12 3.5V20.5M3.5 12H20.5M9.3 6L12 3.3L14.7 6M9.3 18L12 20.7L14.7 18M6 9.3L3.3 12L6 14.7M18 9.3L20.7 12L18 14.7"
            }
            Self::Play => "M7.5 4.8L19 12L7.5 19.2Z",
            Self::Plus => "M12 5V19M5 12H19",
            Self::Question => {
                "M8.2 8.6C8.2 3.4 15.8 3.4 15.8 8.4C15.8 11.6 12 11.2 12 14.8M12 19V19.2"
            }
            Self::Redo => "M19.5 9.5H9.5A5 5 0 0 0 9.5 19.5H14M15 4.8L19.7 9.5L15 14.2",
            Self::Share => {
                "M12 14.5V3.5M8.2 7L12 3.2L15.8 7M5 12V18.5Q5 20.5 7 20.5H17Q19 20.5 19 18.5V12"
            }
            Self::Shield => {
                "M12 3.3L19 6V11.5Q19 17.5 12 20.7Q5 17.5 5 11.5V6ZM9 12L11.2 14.2L15 9.8"
            }
            Self::Sliders => {
                "M4 7.5H11.5M17.5 7.5H20M4 16.5H6.5M12.5 16.5H20M12 7.5A2.5 2.5 0 0 1 17 7.5A2.5 2.5 0 0 1 12 7.5ZM7 16.5A2.5 2.5 0 0 1 12 16.5A2.5 2.5 0 0 1 7 16.5Z"
            }
            Self::Stones => {
                "M3.5 8A4.5 4.5 0 0 1 12.5 8A4.5 4.5 0 0 1 3.5 8ZM11.5 16A4.5 4.5 0 0 1 20.5 16A4.5 4.5 0 0 1 11.5 16ZM6.8 8A1.2 1.2 0 0 1 9.2 8A1.2 1.2 0 0 1 6.8 8Z"
            }
            Self::Tile => {
                "M6.5 4H17.5Q20 4 20 6.5V17.5Q20 20 17.5 20H6.5Q4 20 4 17.5V6.5Q4 4 6.5 4ZM12 4A8 8 0 0 1 4 12M20 12A8 8 0 0 0 12 20"
            }
            Self::Trash => {
                "M4.5 6.8H19.5M9.3 6.5V3.8H14.7V6.5M6.3 7L7.1 18.6Q7.2 20.5 9 20.5H15Q16.8 20.5 16.9 18.6L17.7 7M10.2 11V16.4M13.8 11V16.4"
            }
            Self::Trophy => {
                "M7.5 4H16.5V10A4.5 4.5 0 0 1 7.5 10ZM7.3 6H3.8Q3.8 11 7.6 11.4M16.7 6H20.2Q20.2 11 16.4 11.4M12 14.8V19.8M8 20H16"
            }
            Self::Undo => "M4.5 9.5H14.5A5 5 0 0 1 14.5 19.5H10M9 4.8L4.3 9.5L9 14.2",
        }
    }

    pub(super) fn draw(self, pixels: u32) -> Canvas {
        let mut canvas = Canvas::new(pixels, Srgba::WHITE);
        canvas.stroke_svg(self.path(), 24.0, 1.9, Srgba::WHITE);
        canvas
    }
}
