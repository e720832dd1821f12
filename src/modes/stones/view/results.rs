//! Wins and losses by opponent, for the statistics.

use tile_model::{Against, Results};

use crate::modes::{
    prelude::*,
    stones::{opponents, words},
};

pub(super) fn view(results: Res<Kept<Results>>) -> Element {
    let totals = results.totals();
    if totals.is_empty() {
        return note(msg!("statistics-no-stones"));
    }
    list().with_all(totals.into_iter().map(|(against, [wins, losses, draws])| {
        let counts = msg!("statistics-record", wins = wins, losses = losses, draws = draws);
        let (portrait, name, counts) = match against {
            Against::Computer(level) => {
                (Some(opponents::portrait(level, 40.0)), opponents::name(level), counts)
            }
            Against::Person(name) => (None, words::player(&name), counts),
            Against::Friend => {
                let sides = msg!("statistics-sides", black = wins, white = losses, draws = draws);
                (None, msg!("games-friend"), sides)
            }
        };
        let words = column().grow().with(text(name, Type::Strong)).with(text(counts, Type::Note));
        card(row().gap(12.0).pad(12.0, 8.0)).with_all(portrait).with(words)
    }))
}
