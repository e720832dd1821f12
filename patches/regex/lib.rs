//! Shaders are ASCII, so they need none of the real crate's Unicode tables and engines, which are a
//! twentieth of the page and slow to start. Nothing else in the workspace uses `regex`.

pub use regex_lite::*;
