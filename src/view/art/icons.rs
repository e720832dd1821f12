//! Line icons on a grid of 24, white so that they can be tinted.

use bevy::prelude::*;

use super::canvas::{Canvas, polygon};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Icon {
    Anticlockwise,
    Back,
    Bulb,
    Check,
    Clipboard,
    Clockwise,
    Flag,
    Flask,
    Forward,
    Gear,
    Globe,
    Grid,
    Import,
    Info,
    Link,
    Lock,
    Map,
    Menu,
    Minus,
    More,
    Move,
    Pause,
    Person,
    Picture,
    Pin,
    Play,
    Plus,
    Question,
    Redo,
    Share,
    Shield,
    Skip,
    Sliders,
    Star,
    StarOutline,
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
            Self::Bulb => {
                "M9.5 17C9.5 14 6 13 6 9.2A6 6 0 0 1 18 9.2C18 13 14.5 14 14.5 17ZM10.2 20.7H13.8"
            }
            Self::Check => "M4.8 12.8L9.8 17.6L19.2 6.8",
            Self::Clipboard => {
                "M8.5 5.5H7Q5 5.5 5 7.5V19Q5 21 7 21H17Q19 21 19 19V7.5Q19 5.5 17 5.5H15.5M9 3.3H15V7.3H9ZM9 12.5H15M9 16.3H13"
            }
            Self::Clockwise => "M18.5 8.5A7.5 7.5 0 1 0 19.2 14.5M19.2 3.8V9H14",
            Self::Forward => "M9.5 5L16.5 12L9.5 19",
            Self::Gear => {
                "M10.2 5.3L10.6 2.9L13.4 2.9L13.8 5.3L15.4 6.0L17.4 4.6L19.4 6.6L18.0 8.5L18.7 10.2L21.1 10.6L21.1 13.4L18.7 13.8L18.0 15.4L19.4 17.4L17.4 19.4L15.4 18.0L13.8 18.7L13.4 21.1L10.6 21.1L10.2 18.7L8.5 18.0L6.6 19.4L4.6 17.4L6.0 15.5L5.3 13.8L2.9 13.4L2.9 10.6L5.3 10.2L6.0 8.5L4.6 6.6L6.6 4.6L8.5 6.0ZM9.2 12A2.8 2.8 0 0 1 14.8 12A2.8 2.8 0 0 1 9.2 12Z"
            }
            Self::Map => {
                "M3.5 6.5L9 4.5L15 6.5L20.5 4.5V17.5L15 19.5L9 17.5L3.5 19.5ZM9 4.5V17.5M15 6.5V19.5"
            }
            Self::Person => {
                "M8.2 8A3.8 3.8 0 0 1 15.8 8A3.8 3.8 0 0 1 8.2 8ZM4.8 20C5.4 13.6 18.6 13.6 19.2 20"
            }
            Self::Picture => {
                "M6.5 4H17.5Q20 4 20 6.5V17.5Q20 20 17.5 20H6.5Q4 20 4 17.5V6.5Q4 4 6.5 4ZM4.2 16.5L9 11.5L17 19.8M14.8 9A.9 .9 0 0 1 16.6 9A.9 .9 0 0 1 14.8 9"
            }
            Self::Star | Self::StarOutline => "",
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
            Self::Link => {
                "M10 14L14 10M11 7L12.8 5.2A4.2 4.2 0 0 1 18.8 11.2L17 13M13 17L11.2 18.8A4.2 4.2 0 0 1 5.2 12.8L7 11"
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
        match self {
            Self::Star | Self::StarOutline => canvas.stroke(&star(), 0.08, Srgba::WHITE),
            _ => canvas.stroke_svg(self.path(), 24.0, 1.9, Srgba::WHITE),
        }
        if self == Self::Star {
            canvas.fill(&star(), Srgba::WHITE);
        }
        canvas
    }
}

fn star() -> bevy_prototype_lyon::shapes::Polygon {
    polygon(&std::array::from_fn::<_, 10, _>(|corner| {
        let (sin, cos) = (corner as f32 * std::f32::consts::TAU / 10.0).sin_cos();
        let reach = if corner % 2 == 0 { 0.46 } else { 0.22 };
        (0.5 + reach * sin, 0.54 - reach * cos)
    }))
}
