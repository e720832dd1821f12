//! The positions of a clue puzzle that undo and redo go through.

use tile_rules::{Board, Line, clues::Setting};

use super::ties::Ties;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Position {
    pub board: Board,
    pub locks: Vec<Line>,
    pub ties: Ties,
    pub moves: u32,
    /// The position to return to. It has no mark of its own.
    pub mark: Option<Box<Position>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct History {
    positions: Vec<Position>,
    now: usize,
}

impl Position {
    pub fn agrees(&self, other: &Board, line: Line) -> bool {
        Setting::on(&self.board, line) == Setting::on(other, line)
    }

    pub fn is_supposed(&self, line: Line) -> bool {
        self.mark.as_ref().is_some_and(|mark| {
            !self.agrees(&mark.board, line)
                || self.locks.contains(&line) && !mark.locks.contains(&line)
        })
    }

    /// With all that it is tied to.
    pub fn turn(&mut self, line: Line) {
        for line in self.ties.with(line) {
            self.board.turn_line(self.board.turn_of(line));
        }
    }

    /// A line that is right, and is tied to this one, which is wrong.
    pub fn wrongly_tied_to(&self, line: Line, solution: &Board) -> Option<Line> {
        let right = self.ties.with(line).into_iter().find(|&it| self.agrees(solution, it));
        right.filter(|_| !self.agrees(solution, line))
    }

    /// Whether a wrong line is locked, and not just supposed.
    pub fn is_sure_of_a_mistake(&self, solution: &Board) -> bool {
        self.mark.is_none() && self.locks.iter().any(|&line| !self.agrees(solution, line))
    }

    pub fn with_lock_changed(&self, line: Line) -> Self {
        let (mut next, lines) = (self.clone(), self.ties.with(line));
        next.locks.retain(|it| !lines.contains(it));
        if !self.locks.contains(&line) {
            next.locks.extend(lines);
        }
        next
    }

    pub fn with_ties(&self, change: impl FnOnce(&mut Ties)) -> Self {
        let mut next = self.clone();
        change(&mut next.ties);
        next
    }

    pub fn marked(&self) -> Self {
        Self { mark: Some(Box::new(Self { mark: None, ..self.clone() })), ..self.clone() }
    }

    pub fn at_mark(&self) -> Self {
        self.mark.as_deref().unwrap_or(self).clone()
    }

    /// What a hint settles is no supposition, so a return to the mark keeps it.
    pub fn put_right(&self, lines: &[Line], solution: &Board) -> Self {
        let mut next = self.clone();
        next.mark = self.mark.as_ref().map(|mark| Box::new(mark.put_right(lines, solution)));
        for &line in lines {
            if next.wrongly_tied_to(line, solution).is_some() {
                next.ties.untie(line);
            }
            if !next.agrees(solution, line) {
                next.turn(line);
                next.moves = next.moves.saturating_add(1);
            }
            if !next.locks.contains(&line) {
                next.locks.push(line);
            }
        }
        next
    }
}

impl History {
    pub fn new(board: Board) -> Self {
        Self {
            positions: vec![Position {
                board,
                locks: Vec::new(),
                ties: Ties::default(),
                moves: 0,
                mark: None,
            }],
            now: 0,
        }
    }

    pub fn now(&self) -> &Position {
        &self.positions[self.now]
    }

    pub fn push(&mut self, position: Position) {
        self.now += 1;
        self.positions.truncate(self.now);
        self.positions.push(position);
    }

    pub fn can_undo(&self) -> bool {
        self.now > 0
    }

    pub fn can_redo(&self) -> bool {
        self.now + 1 < self.positions.len()
    }

    pub fn undo(&mut self) {
        self.now -= usize::from(self.can_undo());
    }

    pub fn redo(&mut self) {
        self.now += usize::from(self.can_redo());
    }
}
