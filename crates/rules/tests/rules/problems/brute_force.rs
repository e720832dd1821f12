//! Problems solved from their notation, by trying arrangements and games one by one. It shares no
//! code with the search.

use std::collections::HashMap;

use tile_rules::problems::{Answer, Kind, Problem};
use tile_rules::{Board, Square, Stones};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub columns: usize,
    pub cells: Vec<u8>,
}

/// For each row and then each column, the pairs of stones that start at an even and an odd place.
type Pairs = Vec<[Vec<(usize, usize)>; 2]>;

impl Position {
    pub fn of(stones: &Stones) -> Self {
        let cells = stones.to_string().replace('/', "").into_bytes();
        Self { columns: stones.size().columns().into(), cells }
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    pub fn cell(&self, square: Square) -> usize {
        usize::from(square.row) * self.columns + usize::from(square.column)
    }

    pub fn square(&self, cell: usize) -> Square {
        Square::new((cell % self.columns) as u8, (cell / self.columns) as u8)
    }

    pub fn all(&self, symbol: u8) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] == symbol).collect()
    }

    pub fn with(&self, cell: usize, stone: u8) -> Self {
        let mut next = self.clone();
        next.cells[cell] = stone;
        next
    }

    fn pairs(&self, stone: u8, wraps: bool) -> Pairs {
        let (columns, rows) = (self.columns, self.rows());
        let mut pairs: Pairs = vec![Default::default(); rows + columns];
        for cell in self.all(stone) {
            let (x, y) = (cell % columns, cell / columns);
            let right = (y, x, x + 1 == columns, y * columns + (x + 1) % columns);
            let below = (rows + x, y, y + 1 == rows, (y + 1) % rows * columns + x);
            for (line, along, is_last, next) in [right, below] {
                if self.cells[next] == stone && (wraps || !is_last) {
                    pairs[line][along % 2].push((cell, next));
                }
            }
        }
        pairs
    }

    /// The lengths of the strings in each arrangement that leaves no line idle, which is enough
    /// for anything that another link can't lower.
    pub fn arrangements(&self, stone: u8, wraps: bool) -> Vec<Vec<usize>> {
        let pairs = self.pairs(stone, wraps);
        let mut choices = vec![0];
        for (line, [even, odd]) in pairs.iter().enumerate() {
            let with_odd: Vec<_> = choices.iter().map(|choice| choice | 1 << line).collect();
            match (even.is_empty(), odd.is_empty()) {
                (_, true) => {}
                (true, false) => choices = with_odd,
                (false, false) => choices.extend(with_odd),
            }
        }
        choices.into_iter().map(|choice| string_lengths(&pairs, choice)).collect()
    }

    /// The lengths of Black's strings on every board, with how many lines it differs from `start`.
    pub fn boards_from(&self, start: &Board) -> Vec<(u32, Vec<usize>)> {
        let digits = start.to_string().replace('/', "").into_bytes();
        let rows = (0..self.rows()).map(|row| !b"12".contains(&digits[row * self.columns]));
        let columns = (0..self.columns).map(|column| !b"23".contains(&digits[column]));
        let start: u32 = rows.chain(columns).zip(0..).map(|(odd, at)| u32::from(odd) << at).sum();
        let pairs = self.pairs(b'b', true);
        let turned = |lines: u32| (lines.count_ones(), string_lengths(&pairs, start ^ lines));
        (0..1 << pairs.len()).map(turned).collect()
    }

    pub fn longest_if(&self, stone: u8, wraps: bool) -> usize {
        self.arrangements(stone, wraps).into_iter().flatten().max().unwrap_or(0)
    }

    pub fn longest(&self, stone: u8) -> usize {
        self.longest_if(stone, true)
    }

    pub fn score(&self, stone: u8) -> u128 {
        let score = |lengths: Vec<usize>| lengths.iter().map(|&n| 10u128.pow(n as u32)).sum();
        self.arrangements(stone, true).into_iter().map(score).max().unwrap()
    }

    /// The longest path over touching stones, whatever the lines allow.
    pub fn longest_path(&self, stone: u8, wraps: bool, must_turn: bool) -> usize {
        let mut beside = vec![Vec::new(); self.cells.len()];
        for (line, pairs) in self.pairs(stone, wraps).iter().enumerate() {
            for &(a, b) in pairs.iter().flatten() {
                beside[a].push((b, line));
                beside[b].push((a, line));
            }
        }
        let mut open: Vec<_> = self.all(stone).into_iter().map(|at| (vec![at], None)).collect();
        let mut longest = 0;
        while let Some((path, last_line)) = open.pop() {
            longest = longest.max(path.len());
            for &(next, line) in &beside[path[path.len() - 1]] {
                if !(path.contains(&next) || must_turn && last_line == Some(line)) {
                    open.push(([&path[..], &[next]].concat(), Some(line)));
                }
            }
        }
        longest
    }
}

fn string_lengths(pairs: &Pairs, choice: u32) -> Vec<usize> {
    let (mut parent, mut lengths) = (std::array::from_fn::<_, 64, _>(|cell| cell), [1; 64]);
    for (line, kinds) in pairs.iter().enumerate() {
        for &(mut a, mut b) in &kinds[(choice >> line & 1) as usize] {
            while parent[a] != a || parent[b] != b {
                (a, b) = (parent[a], parent[b]);
            }
            if a != b {
                parent[a] = b;
                lengths[b] += std::mem::take(&mut lengths[a]);
            }
        }
    }
    lengths.into_iter().filter(|&length| length > 1).collect()
}

/// Plain minimax, for some worth to Black of a full board.
pub struct Game<'a> {
    worth: &'a dyn Fn(&Position) -> i32,
    known: HashMap<Position, i32>,
}

impl<'a> Game<'a> {
    pub fn new(worth: &'a dyn Fn(&Position) -> i32) -> Self {
        Self { worth, known: HashMap::new() }
    }

    pub fn value(&mut self, position: &Position, mover: u8) -> i32 {
        if let Some(&value) = self.known.get(position) {
            return value;
        }
        let next = if mover == b'b' { b'w' } else { b'b' };
        let empty = position.all(b'.').into_iter();
        let values = empty.map(|cell| self.value(&position.with(cell, mover), next));
        let best = if mover == b'b' { values.max() } else { values.min() };
        let value = best.unwrap_or_else(|| (self.worth)(position));
        self.known.insert(position.clone(), value);
        value
    }

    pub fn after(&mut self, position: &Position, black: usize) -> i32 {
        self.value(&position.with(black, b'b'), b'w')
    }
}

/// 1 if Black scores more, and 2 if by a longer string.
pub fn result(full: &Position) -> i32 {
    match full.score(b'b').cmp(&full.score(b'w')) as i32 {
        1 if full.longest(b'b') > full.longest(b'w') => 2,
        result => result,
    }
}

pub fn answer_of(problem: &Problem) -> usize {
    match problem.answer {
        Answer::Place(square) => Position::of(&problem.stones).cell(square),
        Answer::Board(_) => panic!("{problem:?} has no tile for an answer"),
    }
}

/// The fewest turns that solve an `arrange` problem from `board`.
pub fn par(problem: &Problem, board: &Board) -> u32 {
    let length = usize::from(problem.length.unwrap());
    let boards = Position::of(&problem.stones).boards_from(board).into_iter();
    boards.filter(|(_, lengths)| lengths.contains(&length)).map(|it| it.0).min().unwrap()
}

pub fn assert_sound(problem: &Problem) {
    assert_eq!(problem.check(), Ok(()), "{problem:?}");
    let (position, length) = (Position::of(&problem.stones), problem.length.map(usize::from));
    let mut empty = position.all(b'.');
    match (problem.kind, &problem.answer) {
        (Kind::Arrange, Answer::Board(answer)) => {
            assert_eq!(Some(position.longest(b'b')), length, "{problem:?}");
            assert!(par(problem, &problem.board) > 0 && par(problem, answer) == 0, "{problem:?}");
        }
        (Kind::Extend, _) => {
            let after = |cell| Some(position.with(cell, b'b').longest(b'b'));
            empty.retain(|&cell| after(cell) >= length);
            assert_eq!(empty, [answer_of(problem)], "{problem:?}");
            assert_eq!(after(empty[0]), length, "{problem:?}");
        }
        _ => {
            let mut game = Game::new(&result);
            empty.retain(|&cell| game.after(&position, cell) > 0);
            assert_eq!(empty, [answer_of(problem)], "{problem:?}");
            assert_eq!(game.after(&position, empty[0]), 2, "{problem:?}");
        }
    }
}

/// Whether another tile lengthens Black's string more than the answer.
pub fn is_subtle(problem: &Problem) -> bool {
    let position = Position::of(&problem.stones);
    let after = |cell| position.with(cell, b'b').longest(b'b');
    position.all(b'.').into_iter().map(after).max() > Some(after(answer_of(problem)))
}
