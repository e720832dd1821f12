//! One try at a level, from a seed.

use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_chacha::ChaCha8Rng;
use tile_rules::{
    Board, Colour, Deal, Line, Size, Square,
    clues::{Clue, Clues, Needs, Setting, Solutions, Step},
};

use super::{
    effort,
    plan::{Content, Kind, Level, Seam},
};

pub struct Draft {
    pub board: Board,
    pub solution: Board,
    pub clues: Vec<Clue>,
    pub effort: u32,
}

/// `None` if this seed gives no level that is as planned.
pub fn draft(level: &Level, size: Size, seed: u64) -> Option<Draft> {
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    let Deal { board: scrambled, solution } = Deal::from_seed(size, seed);
    match level.content {
        Content::Original { tiles, lines } => {
            let all: Vec<_> = Line::all(size).collect();
            let matched = turned(&solution, all.sample(&mut dice, lines));
            let board = scramble(&matched, &scrambled, tiles, &mut dice)?;
            let effort = effort::of_deal(&board, &solution).ok()?;
            Some(Draft { board, solution, clues: Vec::new(), effort })
        }
        Content::Clues { kinds, what_ifs, depth } => {
            let clues = clues_for(&solution, (kinds, level.seam), what_ifs > 0, &mut dice)?;
            let steps = clues.steps();
            let depths: Vec<_> = steps.iter().filter_map(effort::chain).map(<[_]>::len).collect();
            if (depths.len(), depths.iter().copied().max().unwrap_or(0)) != (what_ifs, depth) {
                return None;
            }
            let board = start(&clues, &steps, &solution, &mut dice)?;
            let (clues, effort) = (clues.list().to_vec(), effort::of_steps(&steps));
            Some(Draft { board, solution, clues, effort })
        }
    }
}

pub fn kind_of(clue: Clue) -> Kind {
    match clue {
        Clue::Pin(..) => Kind::Pin,
        Clue::Corner(_, 0 | 4) => Kind::FullCorner,
        Clue::Corner(..) => Kind::Corner,
        Clue::Loop(_, _, length) => Kind::Loop(length),
        _ => Kind::Twin,
    }
}

/// How many of the board's two borders a clue lies on.
fn seams(clue: Clue) -> usize {
    let Clue::Corner(Square { column, row }, _) = clue else { return 0 };
    usize::from(column == 0) + usize::from(row == 0)
}

fn turned<'a>(board: &Board, lines: impl IntoIterator<Item = &'a Line>) -> Board {
    let mut board = board.clone();
    lines.into_iter().for_each(|&line| board.turn_line(board.turn_of(line)));
    board
}

/// `matched`, with so many of its tiles as they lie on `scrambled`.
fn scramble(
    matched: &Board,
    scrambled: &Board,
    tiles: usize,
    dice: &mut ChaCha8Rng,
) -> Option<Board> {
    let size = matched.size();
    let unlike: Vec<_> = size.squares().filter(|&it| matched[it] != scrambled[it]).collect();
    let loose: Vec<_> = unlike.sample(dice, tiles).collect();
    let row = |row| -> String {
        let squares = Line::Row(row).squares(size);
        let rotations =
            squares.map(|it| if loose.contains(&&it) { scrambled[it] } else { matched[it] });
        rotations.map(|it| it.digit().to_string()).collect()
    };
    (0..size.rows()).map(row).collect::<Vec<_>>().join("/").parse().ok()
}

/// Adds true clues until the solver finishes, and takes out each that it can do without.
fn clues_for(
    solution: &Board,
    (kinds, seam): (&[Kind], Seam),
    may_suppose: bool,
    dice: &mut ChaCha8Rng,
) -> Option<Clues> {
    let size = solution.size();
    let is_solvable = |list: &[Clue]| match Clues::new(size, list).map(|it| it.solutions()) {
        Ok(Solutions::One { needs, .. }) => {
            needs == Needs::Direct || may_suppose && needs == Needs::WhatIf
        }
        _ => false,
    };
    let mut list = Vec::new();
    // A clue settles two lines on average, so these are ample.
    for &kind in kinds.iter().cycle().take(2 * Line::all(size).count()) {
        let has_pin = kind == Kind::Pin && !list.is_empty();
        list.extend(draw(kind, seam, solution, &list, dice).filter(|_| !has_pin));
    }
    if !is_solvable(&list) {
        return None;
    }
    let mut order = list.clone();
    order.shuffle(dice);
    // A pin is only planned where it is wanted, so it is the last to be tried.
    order.sort_by_key(|&clue| kind_of(clue) == Kind::Pin);
    for clue in order {
        let fewer: Vec<_> = list.iter().copied().filter(|&it| it != clue).collect();
        if is_solvable(&fewer) {
            list = fewer;
        }
    }
    let has_all = kinds.iter().all(|&kind| list.iter().any(|&it| kind_of(it) == kind));
    Clues::new(size, list)
        .ok()
        .filter(|it| has_all && (seam != Seam::Used || it.list().iter().any(|&it| seams(it) > 0)))
}

/// A true clue of this kind. So that all can be read, a tile has only one, and so has a corner.
fn draw(
    kind: Kind,
    seam: Seam,
    solution: &Board,
    others: &[Clue],
    dice: &mut ChaCha8Rng,
) -> Option<Clue> {
    let is_corner = |kind| matches!(kind, Kind::Corner | Kind::FullCorner);
    let neighbours = others.iter().filter(|&&it| is_corner(kind_of(it)) == is_corner(kind));
    let taken: Vec<_> = neighbours.flat_map(|it| it.named_squares()).collect();
    let free: Vec<Square> = solution.size().squares().filter(|it| !taken.contains(it)).collect();
    let on = |&square: &Square| -> Vec<Clue> {
        match kind {
            Kind::Pin => vec![Clue::Pin(square, solution[square])],
            Kind::Twin => (free.iter().take_while(|&&other| other != square))
                .map(|&other| Clue::Twin(other, square))
                .collect(),
            Kind::FullCorner => [0, 4].map(|dark| Clue::Corner(square, dark)).into(),
            Kind::Corner => [1, 2, 3].map(|dark| Clue::Corner(square, dark)).into(),
            Kind::Loop(length) => Colour::ALL.map(|shade| Clue::Loop(square, shade, length)).into(),
        }
    };
    // A clue on both seams would show four times.
    let is_plain = |clue| seams(clue) <= usize::from(seam != Seam::Clear);
    let all: Vec<_> =
        free.iter().flat_map(on).filter(|&it| is_plain(it) && it.holds(solution)).collect();
    all.choose(dice).copied()
}

/// A board on which most clues are broken, and on which the first deduction and every what-if
/// change something, so that none can be passed by luck.
fn start(clues: &Clues, steps: &[Step], solution: &Board, dice: &mut ChaCha8Rng) -> Option<Board> {
    let needed = |step: &Step| effort::chain(step).is_some() || Some(step) == steps.first();
    let boards = std::iter::repeat_with(|| {
        let wrong = steps.iter().filter(|step| needed(step) || dice.random_bool(0.5));
        turned(solution, wrong.map(|step| &step.setting.line))
    });
    let is_far = |board: &Board| {
        let wrong = steps.iter().filter(|it| Setting::on(board, it.setting.line) != it.setting);
        2 * wrong.count() >= steps.len() && 3 * clues.broken(board).len() >= 2 * clues.list().len()
    };
    boards.take(100).find(is_far)
}
