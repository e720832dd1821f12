//! A hint in three parts: it points, then it explains, and only then it acts.

use tile_rules::{
    Direction, Line, Turn,
    clues::{Clue, Setting, Step, Technique},
};

use super::{ClueSession, Event};
use crate::Refusal;

#[derive(Clone, Debug, PartialEq)]
pub struct ClueHint {
    pub advice: Advice,
    /// It has been asked for twice.
    pub is_explained: bool,
    /// The first turn that hints lead to from here.
    pub turn: Turn,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    WrongLock(Line),
    Step {
        step: Step,
        /// Otherwise it is a what-if, which shows that the line is right as it is.
        must_turn: bool,
        /// Lines that direct steps settle first, and that are right already.
        passed: Vec<Line>,
    },
}

impl Advice {
    pub fn line(&self) -> Line {
        match self {
            Self::WrongLock(line) => *line,
            Self::Step { step, .. } => step.setting.line,
        }
    }

    pub fn step(&self) -> Option<&Step> {
        if let Self::Step { step, .. } = self { Some(step) } else { None }
    }
}

impl ClueSession {
    pub fn hint(&self) -> Option<&ClueHint> {
        self.hint.as_ref()
    }

    /// Goes on to the next part of the hint.
    pub fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        match self.hint.take() {
            None => self.point(),
            Some(hint) if !hint.is_explained => {
                self.hint = Some(ClueHint { is_explained: true, ..hint })
            }
            Some(ClueHint { advice: Advice::WrongLock(line), .. }) => {
                self.play(Event::Hint(vec![line]))?
            }
            Some(ClueHint { advice: Advice::Step { step, must_turn, mut passed }, .. }) => {
                passed.push(step.setting.line);
                self.play(Event::Hint(passed))?;
                if !must_turn {
                    self.point();
                }
            }
        }
        Ok(())
    }

    fn point(&mut self) {
        self.hint = self.next_advice().map(|(advice, line)| ClueHint {
            advice,
            is_explained: false,
            turn: self.turn_clear_of_clues(line),
        });
        self.record.hinted |= self.hint.is_some();
    }

    /// With the first line that has to turn.
    fn next_advice(&self) -> Option<(Advice, Line)> {
        let now = self.history.now();
        let is_wrong = |line: Line| !now.agrees(self.solution(), line);
        if let Some(&line) = now.locks.iter().find(|&&line| is_wrong(line)) {
            return Some((Advice::WrongLock(line), line));
        }
        let mut known: Vec<_> =
            now.locks.iter().map(|&line| Setting::on(&now.board, line)).collect();
        let (mut passed, mut what_if) = (Vec::new(), None);
        loop {
            let step = self.clues.hint(&known)?;
            let line = step.setting.line;
            known.push(step.setting);
            if is_wrong(line) {
                return Some((
                    what_if.unwrap_or(Advice::Step { step, must_turn: true, passed }),
                    line,
                ));
            } else if step.technique == Technique::Direct {
                passed.push(line);
            } else {
                // It is what the player is stuck on, even if luck has put the line right.
                what_if.get_or_insert(Advice::Step {
                    step,
                    must_turn: false,
                    passed: passed.clone(),
                });
            }
        }
    }

    /// A tap on a clue only lights it, so a hint's turn is that of a tile without one.
    fn turn_clear_of_clues(&self, line: Line) -> Turn {
        let on_tiles = self.clues.list().iter().filter(|clue| !matches!(clue, Clue::Corner(..)));
        let taken: Vec<_> = on_tiles.flat_map(|clue| clue.named_squares()).collect();
        let free = line.squares(self.shown.size()).filter(|square| !taken.contains(square));
        let mut turns = free.flat_map(|square| {
            [Direction::Clockwise, Direction::Anticlockwise]
                .map(|direction| Turn { square, direction })
        });
        turns.find(|&turn| self.shown.line_of(turn) == line).unwrap_or(self.shown.turn_of(line))
    }
}
