//! The strings that make up one side's score.

use crate::modes::{prelude::*, stones::words};

/// The longest strings are listed, and the rest counted.
const MAX_LINES: usize = 4;

pub(super) fn view(In(colour): In<Colour>, ui: UiContext, game: Res<Game>) -> Element {
    let close = vec![button("close", msg!("strings-close"), Weight::Plain, Some(Action::Back))];
    let Some(session) = game.stones() else {
        return dialog(&ui, msg!("strings-title"), column(), close, false);
    };
    let mut strings = tile_rules::strings(session.board(), session.placing().stones(), colour);
    strings.sort_by_key(|string| std::cmp::Reverse((string.squares.len(), string.is_loop)));
    let kinds: Vec<_> = strings
        .chunk_by(|a, b| (a.squares.len(), a.is_loop) == (b.squares.len(), b.is_loop))
        .collect();

    let lines = kinds.iter().take(MAX_LINES).map(|alike| {
        let (count, string) = (alike.len(), &alike[0]);
        let what = msg!(
            "strings-alike",
            count = count,
            closed = string.is_loop,
            length = string.squares.len()
        );
        let worth = words::score(&session.rules().scoring.of(string));
        let worth = if count > 1 { msg!("strings-each", score = worth) } else { worth };
        row()
            .with(text(what, Type::Body).one_line())
            .with(text(worth, Type::Strong).one_line())
            .justify(JustifyContent::SpaceBetween)
            .style(|node| node.column_gap = px(8))
    });
    let rest = match kinds.iter().skip(MAX_LINES).map(|alike| alike.len()).sum::<usize>() {
        0 => kinds.is_empty().then(|| msg!("strings-none")),
        rest => Some(msg!("strings-rest", count = rest)),
    };
    let score = words::number(&session.scores()[colour]);
    let title = msg!("spoken-value", name = words::colour(colour), value = score);
    dialog(
        &ui,
        title,
        column().with_all(lines).with_all(rest.map(|it| text(it, Type::Note))),
        close,
        false,
    )
}
