//! The rules' definitions, worked out by looking at every matched board.

use tile_rules::clues::{Clue, Needs, Setting};
use tile_rules::{Board, Line, Size};

use crate::clue_play::turned;

pub struct BruteForce {
    lines: Vec<Line>,
    /// Each with its settings, a bit for each line.
    boards: Vec<(Board, u32)>,
    /// For each clue, the settings of the boards on which it holds.
    fitting: Vec<(Clue, Vec<u32>)>,
}

impl BruteForce {
    pub fn new(size: Size, clues: &[Clue]) -> Self {
        let lines: Vec<_> = Line::all(size).collect();
        let mut boards = vec![Board::matched_from_seed(size, 0)];
        for &line in &lines {
            boards.extend(boards.iter().map(|board| turned(board, line)).collect::<Vec<_>>());
        }
        let settings = |board: &Board| -> u32 {
            let dark = |&line| u32::from(Setting::on(board, line).starts_dark);
            lines.iter().map(dark).zip(0..).map(|(bit, index)| bit << index).sum()
        };
        let boards: Vec<_> = boards.into_iter().map(|it| (it.clone(), settings(&it))).collect();
        let fitting = |clue: Clue| boards.iter().filter(move |it| clue.holds(&it.0)).map(|it| it.1);
        let fitting = clues.iter().map(|&clue| (clue, fitting(clue).collect())).collect();
        Self { lines, boards, fitting }
    }

    pub fn solutions(&self) -> Vec<&Board> {
        let boards = self.boards.iter().map(|(board, _)| board);
        boards.filter(|board| self.fitting.iter().all(|(clue, _)| clue.holds(board))).collect()
    }

    /// Whether the clue holds on some board that has these settings.
    pub fn can_hold(&self, clue: Clue, settings: &[Setting]) -> bool {
        let bit = |it: &Setting| 1 << self.lines.iter().position(|&line| line == it.line).unwrap();
        let lines: u32 = settings.iter().map(bit).sum();
        let dark: u32 = settings.iter().filter(|it| it.starts_dark).map(bit).sum();
        let (_, boards) = self.fitting.iter().find(|it| it.0 == clue).unwrap();
        boards.iter().any(|board| board & lines == dark)
    }

    fn breaks_a_clue(&self, settings: &[Setting]) -> bool {
        self.fitting.iter().any(|&(clue, _)| !self.can_hold(clue, settings))
    }

    /// A setting of an unknown line, whose other setting is `refuted`.
    fn step(&self, known: &[Setting], refuted: impl Fn(&[Setting]) -> bool) -> Option<Setting> {
        let unknown = self.lines.iter().filter(|&&line| known.iter().all(|it| it.line != line));
        unknown
            .flat_map(|&line| [false, true].map(|starts_dark| Setting { line, starts_dark }))
            .find(|&setting| refuted(&with(known, other(setting))))
    }

    pub fn direct_step(&self, known: &[Setting]) -> Option<Setting> {
        self.step(known, |supposed| self.breaks_a_clue(supposed))
    }

    pub fn what_if_step(&self, known: &[Setting]) -> Option<Setting> {
        self.step(known, |supposed| {
            self.breaks_a_clue(&repeat(supposed, |known| self.direct_step(known)))
        })
    }

    pub fn needs(&self) -> Needs {
        let direct = repeat(&[], |known| self.direct_step(known));
        if direct.len() == self.lines.len() {
            Needs::Direct
        } else if repeat(&direct, |known| self.what_if_step(known)).len() == self.lines.len() {
            Needs::WhatIf
        } else {
            Needs::Guess
        }
    }
}

fn repeat(known: &[Setting], step: impl Fn(&[Setting]) -> Option<Setting>) -> Vec<Setting> {
    let mut known = known.to_vec();
    while let Some(found) = step(&known) {
        known.push(found);
    }
    known
}

pub fn other(setting: Setting) -> Setting {
    Setting { starts_dark: !setting.starts_dark, ..setting }
}

pub fn with(known: &[Setting], one_more: Setting) -> Vec<Setting> {
    [known, &[one_more]].concat()
}
