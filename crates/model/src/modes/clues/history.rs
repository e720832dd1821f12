//! The positions of a clue puzzle that undo and redo go through.

use tile_rules::{Board, Line, clues::Setting};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Position {
    pub board: Board,
    pub locks: Vec<Line>,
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

    pub fn with_lock_changed(&self, line: Line) -> Self {
        let mut next = self.clone();
        match next.locks.iter().position(|&it| it == line) {
            Some(place) => _ = next.locks.remove(place),
            None => next.locks.push(line),
        }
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
            if !next.agrees(solution, line) {
                next.board.turn_line(next.board.turn_of(line));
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
            positions: vec![Position { board, locks: Vec::new(), moves: 0, mark: None }],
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
