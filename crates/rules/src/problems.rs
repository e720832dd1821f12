//! Stone problems.
