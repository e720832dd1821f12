//! Play without thought: turn any line that makes more clues hold, until none does.

use super::deduce::Solver;
use super::known::{Known, all_lines};
use crate::dice::Dice;

impl Solver<'_> {
    /// Whether one such game, from a random start that obeys `pins`, ends on `solution`.
    pub fn greedy_game_wins(&self, pins: Known, solution: u32, dice: &mut Dice) -> bool {
        let all = all_lines(self.size);
        let mut board = Known::new(all & !pins.lines, dice.word()).and(pins);
        let mut free: Vec<u32> = board.without(pins.lines).each().map(|it| it.lines).collect();
        loop {
            dice.shuffle(&mut free);
            let turned = |line: u32| Known::new(all, board.dark ^ line);
            let holding = |line: u32, board: Known| {
                let affected = self.constraints.iter().filter(|it| it.lines & line != 0);
                affected.filter(|it| self.narrow(it, board).is_some()).count()
            };
            match free.iter().find(|&&line| holding(line, turned(line)) > holding(line, board)) {
                Some(&line) => board = turned(line),
                None => return board.dark == solution,
            }
        }
    }
}
