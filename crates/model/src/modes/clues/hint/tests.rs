//! Every hint of many games, against a search that knows only whether a clue holds on a board.

use std::collections::HashMap;

use tile_rules::{
    Board, Design, Size,
    clues::{Grade, generate},
};

use super::*;
use crate::{Aid, ClueOrigin, ClueStart, Play};

/// A board is a number, with a bit for each line that differs from the solution.
struct BruteForce {
    lines: Vec<Line>,
    solution: Board,
    /// The boards on which each clue holds.
    fits: HashMap<String, Vec<u32>>,
}

impl BruteForce {
    fn new(session: &ClueSession) -> Self {
        let solution = session.solution().clone();
        let lines: Vec<_> = Line::all(solution.size()).collect();
        let (mut board, mut fits) = (solution.clone(), HashMap::<_, Vec<_>>::new());
        let clues: Vec<_> = session.clues().list().iter().map(|it| (it, it.to_string())).collect();
        // In Gray code, each board is one turn from the last.
        for count in 0..1u32 << lines.len() {
            if count > 0 {
                board.turn_line(board.turn_of(lines[count.trailing_zeros() as usize]));
            }
            for (_, name) in clues.iter().filter(|(clue, _)| clue.holds(&board)) {
                fits.entry(name.clone()).or_default().push(count ^ count >> 1);
            }
        }
        Self { lines, solution, fits }
    }

    fn bit(&self, line: Line) -> u32 {
        1 << self.lines.iter().position(|&it| it == line).unwrap()
    }

    fn right(&self, line: Line) -> Setting {
        Setting::on(&self.solution, line)
    }

    fn can_hold(&self, clue: Clue, settings: impl IntoIterator<Item = Setting>) -> bool {
        let (lines, wrong) = settings.into_iter().fold((0, 0), |(lines, wrong), it| {
            let bit = self.bit(it.line);
            (lines | bit, if it == self.right(it.line) { wrong } else { wrong | bit })
        });
        self.fits[&clue.to_string()].iter().any(|board| board & lines == wrong)
    }

    fn forces(&self, clue: Clue, given: &[Setting], setting: Setting) -> bool {
        !self.can_hold(clue, given.iter().copied().chain([opposite(setting)]))
    }

    /// The lines that this clue settles by itself.
    fn settled_by(&self, clue: Clue, known: &[Setting]) -> Vec<Line> {
        let open = self.lines.iter().filter(|&&line| known.iter().all(|it| it.line != line));
        open.copied().filter(|&line| self.forces(clue, known, self.right(line))).collect()
    }

    fn check(&self, session: &ClueSession, advice: &Advice) {
        let is_right = |line| Setting::on(session.board(), line) == self.right(line);
        let is_settled = |&line: &Line| session.is_pinned(line) || session.is_locked(line);
        let settled = || self.lines.iter().copied().filter(is_settled);
        let Advice::Step { step, must_turn, .. } = advice else {
            return assert!(session.is_locked(advice.line()) && !is_right(advice.line()));
        };
        assert!(settled().all(is_right), "a wrong lock comes first");
        assert_eq!(
            (step.setting, *must_turn),
            (self.right(advice.line()), !is_right(advice.line()))
        );
        let mut known: Vec<_> = settled().map(|line| self.right(line)).collect();
        let rests_on = |step: &Step, known: &[Setting]| {
            assert!(
                step.given.iter().all(|it| known.contains(it)),
                "{step:?} rests on unseen lines"
            );
        };
        if let Technique::WhatIf(chain) = &step.technique {
            for &clue in session.clues().list() {
                assert_eq!(self.settled_by(clue, &known), [], "{clue} settles a line by itself");
            }
            known.push(opposite(step.setting));
            for link in chain {
                rests_on(link, &known);
                assert!(self.forces(link.clue, &link.given, link.setting));
                known.push(link.setting);
            }
            rests_on(step, &known);
            assert!(!self.can_hold(step.clue, step.given.iter().copied()));
            assert_eq!(advice.lines(), [advice.line()]);
        } else {
            let (follows, named) = (self.settled_by(step.clue, &known), advice.lines());
            let given: Vec<_> = advice.given().into_iter().map(|line| self.right(line)).collect();
            assert!(given.iter().all(|it| known.contains(it)), "{advice:?} rests on unseen lines");
            assert!(named.iter().all(|&line| self.forces(step.clue, &given, self.right(line))));
            rests_on(step, &known);
            assert!(self.forces(step.clue, &step.given, step.setting));
            assert!(named.iter().all(|it| follows.contains(it)));
            assert!(follows.iter().all(|it| named.contains(it) || *must_turn && !is_right(*it)));
            assert!(named.iter().all(|&it| it == advice.line() || is_right(it)));
        }
    }
}

fn opposite(setting: Setting) -> Setting {
    Setting { starts_dark: !setting.starts_dark, ..setting }
}

/// Plays by hints, with a turn or a lock of the player's own before some of them.
fn check_every_hint(size: Size, grade: Grade, seed: u64) {
    let start = ClueStart::new(ClueOrigin::Level(0), generate(size, grade, seed).unwrap(), true);
    let start = ClueSession::new(start, Design::Basic).unwrap();
    let brute_force = BruteForce::new(&start);
    let lines = &brute_force.lines;
    for own_moves in [0, 4] {
        let (mut session, mut left, mut dice) = (start.clone(), own_moves, seed);
        while !session.is_solved() {
            dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let line = lines[(dice >> 40) as usize % lines.len()];
            if left > 0 && dice >> 63 == 0 && !session.is_pinned(line) && !session.is_locked(line) {
                left -= 1;
                let turn = session.board().turn_of(line);
                if left % 2 == 0 { session.turn(turn) } else { session.aid(Aid::Lock(line)) }
                    .unwrap();
                continue;
            }
            while !session.hint().is_some_and(|hint| hint.is_explained) {
                session.ask_for_hint().unwrap();
            }
            let (before, advice) = (session.clone(), session.hint().unwrap().advice.clone());
            brute_force.check(&session, &advice);
            session.ask_for_hint().unwrap();
            for &line in lines {
                let state = |it: &ClueSession| (Setting::on(it.board(), line), it.is_locked(line));
                let is_named = advice.lines().contains(&line);
                let wanted =
                    if is_named { (brute_force.right(line), true) } else { state(&before) };
                assert_eq!(state(&session), wanted, "{size} {grade} {seed}: {line:?}, {advice:?}");
            }
        }
    }
}

#[test]
fn every_hint_of_hard_puzzles_is_true_and_rests_on_what_can_be_seen() {
    (0..40).for_each(|seed| check_every_hint(Size::new(6, 6).unwrap(), Grade::Hard, seed));
}

#[test]
fn so_is_every_hint_of_other_grades_and_sizes() {
    for (size, seeds) in [("4x4", 20), ("4x6", 10), ("6x6", 5), ("8x6", 2)] {
        for &grade in Grade::ALL.iter() {
            (0..seeds).for_each(|seed| check_every_hint(size.parse().unwrap(), grade, seed));
        }
    }
}
