//! A hint in three parts: it points, then it explains, and only then it acts.

#[cfg(test)]
mod tests;

use tile_rules::{
    Direction, Line, Turn,
    clues::{Clue, Setting, Step, Technique},
};

use super::{ClueSession, record::Event};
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
    /// The first line is wrong, and is tied to the second, which is right.
    WrongTie(Line, Line),
    /// One what-if, or what one clue settles by itself. It turns only the step's line, with
    /// those that the player has tied to it.
    Step {
        step: Step,
        /// Otherwise luck has put the line right.
        must_turn: bool,
        /// The clue's other direct steps, to lines that are right as they are.
        staying: Vec<Step>,
    },
}

impl ClueHint {
    /// The clues that an explained what-if passes through.
    pub fn chain(&self) -> Vec<Clue> {
        self.links().iter().map(|it| it.clue).collect()
    }

    /// Whether its words so far speak of the line.
    pub fn names(&self, line: Line) -> bool {
        match &self.advice {
            Advice::WrongLock(wrong) => *wrong == line,
            Advice::WrongTie(wrong, right) => [*wrong, *right].contains(&line),
            _ if !self.is_explained => false,
            advice if advice.lines().contains(&line) => true,
            Advice::Step { step, .. } if step.technique == Technique::Direct => {
                self.advice.given().contains(&line)
            }
            _ => self.links().iter().any(|it| it.setting.line == line),
        }
    }

    fn links(&self) -> &[Step] {
        match self.advice.step().map(|it| &it.technique) {
            Some(Technique::WhatIf(chain)) if self.is_explained => chain,
            _ => &[],
        }
    }
}

impl Advice {
    pub fn line(&self) -> Line {
        match self {
            Self::WrongLock(line) | Self::WrongTie(line, _) => *line,
            Self::Step { step, .. } => step.setting.line,
        }
    }

    /// Those that it names, and then locks. The first is [`Self::line`].
    pub fn lines(&self) -> Vec<Line> {
        [self.line()].into_iter().chain(self.staying().iter().map(|it| it.setting.line)).collect()
    }

    /// The lines that its clue is read with.
    pub fn given(&self) -> Vec<Line> {
        let steps = self.step().into_iter().chain(self.staying());
        let mut lines = Vec::new();
        for given in steps.flat_map(|step| &step.given) {
            if !lines.contains(&given.line) {
                lines.push(given.line);
            }
        }
        lines
    }

    fn staying(&self) -> &[Step] {
        if let Self::Step { staying, .. } = self { staying } else { &[] }
    }

    fn must_turn(&self) -> bool {
        !matches!(self, Self::Step { must_turn: false, .. })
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
            Some(ClueHint { advice, .. }) => {
                self.play(Event::Hint(advice.lines()))?;
                if !advice.must_turn() {
                    self.point();
                }
            }
        }
        Ok(())
    }

    fn point(&mut self) {
        self.hint = self.next_hint();
        self.record.hinted |= self.hint.is_some();
    }

    fn next_hint(&self) -> Option<ClueHint> {
        let mut settled = [&self.pinned[..], &self.history.now().locks].concat();
        let advice = self.advice(&settled)?;
        let mut later = advice.clone();
        while !later.must_turn() {
            settled.extend(later.lines());
            later = self.advice(&settled)?;
        }
        Some(ClueHint { advice, is_explained: false, turn: self.turn_clear_of_clues(later.line()) })
    }

    /// It rests on the `settled` lines alone, however many others are right by luck.
    fn advice(&self, settled: &[Line]) -> Option<Advice> {
        let now = self.history.now();
        let is_wrong = |line: Line| !now.agrees(self.solution(), line);
        if let Some(&line) = settled.iter().find(|&&line| is_wrong(line)) {
            return Some(Advice::WrongLock(line));
        }
        let tied = |line| Some(Advice::WrongTie(line, now.wrongly_tied_to(line, self.solution())?));
        if let Some(advice) = Line::all(now.board.size()).find_map(tied) {
            return Some(advice);
        }
        let known: Vec<_> = settled.iter().map(|&line| Setting::on(&now.board, line)).collect();
        let easiest = self.clues.hint(&known)?;
        let mut steps = match easiest.technique {
            Technique::Direct => self.clues.direct_steps(easiest.clue, &known),
            _ => vec![easiest],
        };
        let step = steps.remove(steps.iter().position(|it| is_wrong(it.setting.line)).unwrap_or(0));
        steps.retain(|it| !is_wrong(it.setting.line));
        Some(Advice::Step { must_turn: is_wrong(step.setting.line), step, staying: steps })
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
