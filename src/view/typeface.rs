//! The typeface, for the interface and for the figures on the board.

pub(super) static MEDIUM: &[u8] = include_bytes!("../../assets/font/Manrope-Medium.ttf");
pub(super) static BOLD: &[u8] = include_bytes!("../../assets/font/Manrope-Bold.ttf");
