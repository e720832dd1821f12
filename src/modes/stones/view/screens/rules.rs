//! Every field of a rule file. Only changes that the rules accept are on offer.

use tile_model::{Presets, StonesSetup, UNSAVED};
use tile_rules::{Capture, Captured, MaskShape, MoveStones, Rules, Scoring};

use crate::modes::{
    prelude::*,
    stones::{
        StonesScreen,
        setup::SetupAction,
        words::{self, rules_name},
    },
};

const USUAL_BASE: u32 = 10;

type Field<T> = fn(&mut Rules) -> &mut T;

pub(super) fn view(
    ui: UiContext,
    setup: Res<Kept<StonesSetup>>,
    presets: Res<Kept<Presets>>,
    game: Res<Game>,
) -> Element {
    let (setup, rules) = (&setup.0, &setup.rules);
    let resize = |size| change(setup, |rules| *rules = rules.clone().resized(size));
    let content = column()
        .with(grid((92.0 * ui.layout.text_scale).min(270.0), 6.0).with_all(starts(setup, &presets)))
        .with(section(msg!("rules-board")))
        .with(list().with_all(size_steppers(rules.size, resize)))
        .with_all(masks(setup))
        .with_all(moving(setup))
        .with_all(captures(setup))
        .with_all(scoring(setup))
        .with(section(msg!("rules-blocked")))
        .with_all(blocked_tiles(setup, &ui))
        .with(open_link(None));

    let keep = if presets.own.contains(rules) {
        plain_tool(
            "delete-preset",
            Icon::Trash,
            msg!("games-delete"),
            Some(Action::from(SetupAction::DeletePreset)),
        )
    } else {
        let save = presets.all().all(|preset| preset != *rules).then_some(SetupAction::SavePreset);
        plain_tool("save-as-preset", Icon::Import, msg!("rules-save"), save.map(Action::from))
    };
    let play = Action::Play(Intent::Start(setup.new_game(), game.session().design()));
    let buttons = [
        plain_tool("share", Icon::Share, msg!("button-share"), Action::from(SetupAction::Share)),
        keep,
        plain_tool(
            "test",
            Icon::Flask,
            msg!("rules-test"),
            Some(Action::open(StonesScreen::RuleTest)),
        ),
        tool("play", Icon::Play, msg!("button-play"), Weight::Main, Some(play)),
    ];
    page(&ui, rules_name(&rules.name), content, buttons.map(|it| it.at_least(54.0)).into())
}

/// The presets to start from: the game's own, and then the player's.
fn starts(setup: &StonesSetup, presets: &Presets) -> Vec<Element> {
    let built_in = Rules::preset_names().map(|name| format!("rules-{name}"));
    let ids = built_in.chain((1..).map(|number| format!("rules-my-rules-{number}")));
    let card = |(rules, id): (Rules, String)| {
        let name = rules_name(&rules.name);
        option_card(column().centred().pad(6.0, 2.0).at_least(TOUCH), rules == setup.rules)
            .with(text(name.clone(), Type::Label).centred_text())
            .button(id, name, Some(Action::from(SetupAction::Choose(rules))))
    };
    presets.all().zip(ids).map(card).collect()
}

fn change(setup: &StonesSetup, edit: impl FnOnce(&mut Rules)) -> Option<Action> {
    let mut rules = setup.rules.clone();
    edit(&mut rules);
    if rules != setup.rules {
        rules.name = UNSAVED.into();
    }
    rules.validate().is_ok().then(|| Action::from(SetupAction::Change(setup.with_rules(rules))))
}

fn pick<T: Copy + PartialEq>(
    name: Phrase,
    setup: &StonesSetup,
    field: Field<T>,
    options: impl IntoIterator<Item = (&'static str, Phrase, T)>,
) -> Element {
    let chosen = *field(&mut setup.rules.clone());
    let option = |(id, label, value): (&str, Phrase, T)| {
        let action = change(setup, |rules| *field(rules) = value)?;
        Some(Choice { id: id.into(), label, is_chosen: value == chosen, action })
    };
    choice(name, options.into_iter().filter_map(option))
}

fn count(
    id: &str,
    (title, detail): (Phrase, Phrase),
    setup: &StonesSetup,
    field: Field<u8>,
) -> Element {
    let value = *field(&mut setup.rules.clone());
    let set =
        |value: Option<u8>| value.and_then(|value| change(setup, |rules| *field(rules) = value));
    stepper(
        id,
        (title, Some(detail)),
        words::number(value),
        [set(value.checked_sub(1)), set(value.checked_add(1))],
    )
}

fn switch(
    id: &str,
    (title, detail): (Phrase, Phrase),
    setup: &StonesSetup,
    field: Field<bool>,
) -> Option<Element> {
    let is_on = *field(&mut setup.rules.clone());
    Some(toggle(id, title, detail, is_on, change(setup, |rules| *field(rules) = !is_on)?))
}

fn masks(setup: &StonesSetup) -> [Element; 3] {
    let shapes = [
        ("mask-eight-tiles", msg!("rules-mask-eight"), MaskShape::Eight),
        ("mask-four-tiles", msg!("rules-mask-four"), MaskShape::Four),
    ];
    let counts = list()
        .with(count(
            "turns-it-lasts",
            (msg!("rules-mask-turns"), msg!("rules-mask-turns-detail")),
            setup,
            |it| &mut it.mask_turns,
        ))
        .with(count(
            "last-tiles-unmasked",
            (msg!("rules-free-at"), msg!("rules-free-at-detail")),
            setup,
            |it| &mut it.free_at,
        ));
    let shape = pick(msg!("rules-mask"), setup, |it| &mut it.mask_shape, shapes);
    [section(msg!("rules-mask-section")), shape, counts]
}

fn moving(setup: &StonesSetup) -> [Element; 3] {
    let whose = [
        ("move-any", msg!("rules-move-any"), MoveStones::Any),
        ("move-your-own", msg!("rules-move-own"), MoveStones::Own),
        ("move-none", msg!("rules-move-none"), MoveStones::Never),
    ];
    let takes_turn: Field<bool> = |it| &mut it.trash_takes_turn;
    let trash = list()
        .with_all(switch("trash", (msg!("rules-trash"), msg!("rules-trash-detail")), setup, |it| {
            &mut it.trash
        }))
        .with_all(switch(
            "trashing-takes-a-turn",
            (msg!("rules-trash-takes-turn"), msg!("rules-trash-takes-turn-detail")),
            setup,
            takes_turn,
        ));
    let whose = pick(msg!("rules-move"), setup, |it| &mut it.move_stones, whose);
    [section(msg!("rules-move-section")), whose, trash]
}

fn captures(setup: &StonesSetup) -> impl Iterator<Item = Element> {
    let ways = [
        ("capture-never", msg!("rules-capture-none"), Capture::Never),
        ("capture-sandwich", msg!("rules-capture-sandwich"), Capture::Sandwich),
        ("capture-surround", msg!("rules-capture-surround"), Capture::Surround),
    ];
    let fates = [
        ("captured-removed", msg!("rules-captured-removed"), Captured::Removed),
        ("captured-flipped", msg!("rules-captured-flipped"), Captured::Flipped),
    ];
    let details = (setup.rules.capture != Capture::Never).then(|| {
        let how = msg!("rules-capture-detail", sandwich = setup.rules.capture == Capture::Sandwich);
        [note(how), pick(msg!("rules-captured"), setup, |it| &mut it.captured, fates)]
    });
    let way = pick(msg!("rules-capture"), setup, |it| &mut it.capture, ways);
    [section(msg!("rules-capture")), way].into_iter().chain(details.into_iter().flatten())
}

fn scoring(setup: &StonesSetup) -> impl Iterator<Item = Element> {
    let base = if let Scoring::Power(base) = setup.rules.scoring { Some(base) } else { None };
    let ways = [
        (
            "scoring-a-power",
            msg!("rules-scoring-power"),
            Scoring::Power(base.unwrap_or(USUAL_BASE)),
        ),
        ("scoring-its-stones", msg!("rules-scoring-stones"), Scoring::Stones),
        ("scoring-its-links", msg!("rules-scoring-links"), Scoring::Links),
    ];
    let base = base.map(|base| {
        let set = |base| change(setup, |rules| rules.scoring = Scoring::Power(base));
        stepper(
            "base",
            (msg!("rules-base"), Some(msg!("rules-base-detail"))),
            plain(base),
            steps(base, 1, 0..=u32::MAX, set),
        )
    });
    // Links make no game, so they show only for rules that came with them.
    let ways = ways
        .into_iter()
        .filter(|it| it.2 != Scoring::Links || setup.rules.scoring == Scoring::Links);
    let way = pick(msg!("rules-scoring"), setup, |it| &mut it.scoring, ways);
    [section(msg!("rules-scoring-section")), way].into_iter().chain(base)
}

/// A board too wide for a finger's cells is shown in parts, one below another.
fn blocked_tiles(setup: &StonesSetup, ui: &UiContext) -> Vec<Element> {
    let size = setup.rules.size;
    let tile = |square: Square| {
        let is_blocked = setup.rules.blocked.contains(&square);
        let action = change(setup, |rules| match is_blocked {
            true => rules.blocked.retain(|other| *other != square),
            false => rules.blocked.push(square),
        });
        let (fill, border) =
            if is_blocked { (Tone::Ink, Tone::Ink) } else { (Tone::Surface, Tone::Line) };
        let face = row().sized(TOUCH - 3.0, TOUCH - 3.0).round(7.0).fill(fill).border(1.0, border);
        let look = row().centred().sized(TOUCH, TOUCH).with(face);
        let label = msg!("rules-tile", square = plain(square), blocked = is_blocked);
        look.button(format!("tile-{square}"), label, action)
    };
    let room = page_width(ui);
    let parts = size.columns().div_ceil(((room / TOUCH) as u8).max(1));
    let all: Vec<_> = (0..size.columns()).collect();
    let part = |columns: &[u8]| {
        let line =
            |line| row().with_all(columns.iter().map(|&column| tile(Square::new(column, line))));
        let (first, last) = (columns[0] + 1, columns[0] + columns.len() as u8);
        let caption = (parts > 1).then(|| note(msg!("rules-columns", first = first, last = last)));
        // The cells may reach into the page's margins.
        let cells = column()
            .align(AlignItems::Center)
            .style(|node| node.margin = UiRect::horizontal(px(-14)));
        caption.into_iter().chain([cells.with_all((0..size.rows()).map(line))])
    };
    all.chunks(size.columns().div_ceil(parts).into()).flat_map(part).collect()
}
