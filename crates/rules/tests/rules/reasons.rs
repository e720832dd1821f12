//! Reasons for moves.
