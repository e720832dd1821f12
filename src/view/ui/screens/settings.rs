//! Every setting, with the few that people change at the top.

use std::ops::RangeInclusive;

use crate::{
    base::settings::{DOUBLE_TAP_MILLIS, LONG_PRESS_MILLIS, StoneAids, ThemeChoice},
    features::{
        backup::BackupAction,
        language::LanguageChoice,
        online::{Consent, PlayerAction, Server},
    },
    view::ui::prelude::*,
};

type Field<T> = fn(&mut Settings) -> &mut T;

pub(super) fn view(
    ui: UiContext,
    settings: Res<Settings>,
    consent: Res<Consent>,
    server: Option<Res<Server>>,
    languages: Res<LanguageChoice>,
) -> Element {
    let settings = *settings;
    let switch = |id, title, detail, field: Field<bool>| {
        let mut changed = settings;
        *field(&mut changed) ^= true;
        toggle(id, title, detail, !*field(&mut changed), Action::Change(changed))
    };
    let themes = [
        ("theme-system", msg!("settings-theme-system"), ThemeChoice::System),
        ("theme-light", msg!("settings-theme-light"), ThemeChoice::Light),
        ("theme-dark", msg!("settings-theme-dark"), ThemeChoice::Dark),
    ]
    .map(|(id, label, theme)| {
        let action = Action::Change(Settings { theme, ..settings });
        Choice { id: id.into(), label, is_chosen: theme == settings.theme, action }
    });
    let colours = msg!("settings-alternative-colours-detail");
    let first = list().with_all([
        switch("sound", msg!("settings-sound"), msg!("settings-sound-detail"), |it| &mut it.sound),
        switch("vibration", msg!("settings-vibration"), msg!("settings-vibration-detail"), |it| {
            &mut it.haptics
        }),
        switch(
            "larger-text",
            msg!("settings-large-text"),
            msg!("settings-large-text-detail"),
            |it| &mut it.large_text,
        ),
    ]);
    let seeing = list().with_all([
        switch("blue-and-orange", msg!("settings-alternative-colours"), colours, |it| {
            &mut it.alternative_colours
        }),
        switch(
            "mark-wrong-edges",
            msg!("settings-mark-edges"),
            msg!("settings-mark-edges-detail"),
            |it| &mut it.mark_edges,
        ),
        switch(
            "less-motion",
            msg!("settings-less-motion"),
            msg!("settings-less-motion-detail"),
            |it| &mut it.reduced_motion,
        ),
        switch(
            "show-the-clock",
            msg!("settings-show-clock"),
            msg!("settings-show-clock-detail"),
            |it| &mut it.show_clock,
        ),
    ]);
    let posting = server.map(|server| {
        let is_on = consent.answer(&server.id) == Some(true);
        let detail = msg!("settings-post-scores-detail");
        let change = Action::Player(PlayerAction::PostScores(!is_on));
        toggle("post-my-scores", msg!("settings-post-scores"), detail, is_on, change)
    });
    let playing = list().with_all(posting).with_all([
        switch(
            "left-handed",
            msg!("settings-left-handed"),
            msg!("settings-left-handed-detail"),
            |it| &mut it.left_handed,
        ),
        switch(
            "confirm-each-stone",
            msg!("settings-confirm-stones"),
            msg!("settings-confirm-stones-detail"),
            |it| &mut it.confirm_stones,
        ),
        switch(
            "start-in-stones",
            msg!("settings-start-in-stones"),
            msg!("settings-start-in-stones-detail"),
            |it| &mut it.start_in_stones,
        ),
        time(
            "double-tap",
            (msg!("settings-double-tap"), Some(msg!("settings-double-tap-detail"))),
            settings,
            DOUBLE_TAP_MILLIS,
            50,
            |it| &mut it.double_tap_millis,
        ),
        time(
            "long-press",
            (msg!("settings-long-press"), Some(msg!("settings-long-press-detail"))),
            settings,
            LONG_PRESS_MILLIS,
            100,
            |it| &mut it.long_press_millis,
        ),
    ]);
    let aids = [
        ("aids-never", msg!("settings-aids-never"), StoneAids::Never),
        ("aids-unrated", msg!("settings-aids-unrated"), StoneAids::Unrated),
        ("aids-always", msg!("settings-aids-always"), StoneAids::Always),
    ]
    .map(|(id, label, stone_aids)| {
        let action = Action::Change(Settings { stone_aids, ..settings });
        Choice { id: id.into(), label, is_chosen: stone_aids == settings.stone_aids, action }
    });
    let language = Some(super::language::name(languages.chosen(&settings)));
    let open = Action::Open(Screen::Language);
    let content = column()
        .with(first.with(item("language", Icon::Globe, msg!("settings-language"), language, open)))
        .with(section(msg!("settings-theme")))
        .with(choice(msg!("settings-theme"), themes))
        .with(section(msg!("settings-seeing")))
        .with(seeing)
        .with(section(msg!("settings-playing")))
        .with(playing)
        .with(section(msg!("settings-aids")))
        .with(choice(msg!("settings-aids"), aids))
        .with(note(msg!("settings-aids-detail")))
        .with(section(msg!("settings-backup")))
        .with(backup());
    let about = round_button("about", Icon::Info, msg!("menu-about"), Action::Open(Screen::About));
    page_with(&ui, msg!("settings-title"), about, content, Vec::new())
}

fn backup() -> Element {
    let (export, import) =
        (Action::Backup(BackupAction::Export), Action::Backup(BackupAction::ChooseFile));
    list().with_all([
        item(
            "export",
            Icon::Share,
            msg!("settings-export"),
            Some(msg!("settings-export-detail")),
            export,
        ),
        item(
            "import",
            Icon::Import,
            msg!("settings-import"),
            Some(msg!("settings-import-detail")),
            import,
        ),
    ])
}

fn time(
    id: &str,
    title: (Phrase, Option<Phrase>),
    mut settings: Settings,
    range: RangeInclusive<u16>,
    step: u32,
    field: Field<u16>,
) -> Element {
    let millis = *field(&mut settings);
    let set = |millis: u32| {
        let mut changed = settings;
        *field(&mut changed) = millis.try_into().ok()?;
        Some(Action::Change(changed))
    };
    let range = (*range.start()).into()..=(*range.end()).into();
    let value = msg!("settings-milliseconds", milliseconds = millis);
    stepper(id, title, value, steps(millis.into(), step, range, set))
}
