//! What a problem shows round its board, on the home and in the calendar.

use tile_rules::problems::State;

use super::words::name;
use crate::{
    modes::{prelude::*, stones::spotlight::Slide},
    view::art::Finish,
};

pub(super) struct View;

impl ModeView for View {
    fn hud(&self, part: Hud, world: &mut World) -> Option<Element> {
        match part {
            Hud::Header => build(world, header),
            Hud::Panels => build(world, earned),
            Hud::Buttons => build(world, buttons),
            Hud::Timeline | Hud::Handles | Hud::InTheAir | Hud::Win => None,
        }
    }

    fn section(&self, section: Section, world: &mut World) -> Vec<Element> {
        match section {
            Section::Today => vec![build(world, today)],
            Section::Day(day) => vec![build_with(world, day_row, day)],
            _ => Vec::new(),
        }
    }

    fn screen(&self, _: &Screen, _: &mut World) -> Option<Element> {
        None
    }

    fn face(&self) -> Finish {
        Finish::Quiet
    }
}

fn header(ui: UiContext, game: Res<Game>, slide: Res<Slide>) -> Option<Element> {
    let session = game.problem()?;
    let problem = session.attempt().problem();
    let task =
        msg!("problem-task", kind = plain(problem.kind), length = problem.length.unwrap_or(0));
    let remark = match slide.has_slid {
        _ if ui.has_large_text() => default(),
        true => msg!("board-slid", short = !ui.layout.roomy),
        false => name(session.origin()),
    };
    Title { name: task, remark, badge: default() }.alone(&ui)
}

fn earned(bar: Toolbar) -> Option<Element> {
    let earned = bar.game.session().stars().filter(|_| !bar.game.is_reviewing())?;
    let (ui, band) = (&bar.ui, bar.ui.layout.scoreboard);
    let afterword = bar.afterword(msg!("problem-third-star")).filter(|_| !ui.has_large_text());
    let afterword = afterword.map(|it| text(it, Type::Label).tone(Tone::Accent).shrink());
    let side = if afterword.is_some() { 0.6 } else { 0.85 } * band.height() / ui.layout.scale;
    let both = row().grow().centred().gap(10.0).with(stars(earned, side)).with_all(afterword);
    Some(ui.region(band).with(both).fitting())
}

fn buttons(bar: Toolbar) -> Option<Element> {
    let state = bar.game.problem()?.attempt().state();
    let next = bar.game.session().lesson().map(|_| bar.next(Action::NextLesson));
    let map = next.is_some().then(|| bar.map_or_design());
    let again = Some(Action::Play(Intent::UNDO));
    let hint = bar.hint(Some(Action::Send(Intent::HINT)));
    let own = match state {
        State::Playing => vec![bar.undo(), hint],
        State::Wrong => {
            vec![tool("undo", Icon::Undo, msg!("button-undo"), Weight::Main, again), hint]
        }
        State::Solved => vec![bar.share(), bar.watch()],
    };
    Some(bar.of_tools(own.into_iter().chain(next).chain(map).collect()))
}

fn today(ui: UiContext, calendar: Calendar) -> Element {
    let (mode, position) = (("daily-problem", Mode::Problem), Example::Placing.position());
    home::daily(&ui, &calendar, mode, position, msg!("menu-stones"))
}

fn day_row(In(day): In<u32>, calendar: Calendar) -> Element {
    puzzle_row(
        "open-problem",
        Mode::Problem,
        day,
        [msg!("menu-stones"), msg!("problem")],
        &calendar,
    )
}
