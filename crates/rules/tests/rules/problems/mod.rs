//! Stone problems.

mod attempts;
mod brute_force;
mod course;
mod daily;
mod reading;
