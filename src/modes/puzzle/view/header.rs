//! The design, the phase and the figures above the board.

use tile_model::{Origin, PuzzleSession};

use crate::{modes::prelude::*, view::ui::hud::clock::ClockOpacity};

pub(super) fn view(
    ui: UiContext,
    game: Res<Game>,
    clock: Res<ClockOpacity>,
) -> Option<Element> {
    let (session, roomy) = (game.puzzle()?, ui.layout.roomy);
    let style = if roomy { Type::Title } else { Type::Strong };
    let figures = figures(session, clock.0, style);
    let header = ui.region(ui.layout.header).justify(JustifyContent::SpaceBetween);
    let header = header.with(puzzle_title(session, &game).row(&ui));
    Some(header.with(if roomy { card(figures.pad(6.0, 6.0)) } else { figures }).fitting())
}

fn puzzle_title(session: &PuzzleSession, game: &Game) -> Title {
    let design = session.design();
    let phase =
        if game.phase() == Phase::Match { msg!("phase-match") } else { msg!("phase-align") };
    if let Origin::Level(number) = session.origin() {
        let badge = pill(if session.is_solved() { msg!("header-done") } else { phase });
        return Title { name: words::journey_level(number), remark: default(), badge };
    }
    let remark = match session.origin() {
        _ if game.is_temporary() => msg!("header-replay"),
        _ if !session.counts() => msg!("header-unranked"),
        Origin::Daily(_) => msg!("header-daily"),
        _ => default(),
    };
    Title { name: words::design(design), remark, badge: pill(phase) }
}

/// As the clock fades, the other two spread out into its place.
fn figures(session: &PuzzleSession, clock_opacity: f32, style: Type) -> Element {
    let clock = (clock_opacity > 0.0).then(|| {
        let time = figure(msg!("header-time"), words::time(session.millis()), style);
        let slot = row().grow().centred().style(|node| node.flex_grow = clock_opacity);
        slot.with(
            time.opacity(clock_opacity).style(|node| node.position_type = PositionType::Absolute),
        )
    });
    row()
        .with(figure(msg!("header-moves"), words::number(session.puzzle().moves()), style))
        .with(figure(msg!("header-par"), words::number(session.puzzle().par()), style))
        .with_all(clock)
}
