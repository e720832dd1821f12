/// The three phases of the puzzle, then the three of the stone game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Match,
    Align,
    Solved,
    Place,
    Arrange,
    Over,
}
