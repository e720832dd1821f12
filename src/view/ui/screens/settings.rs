use std::ops::RangeInclusive;

use super::LIST_COLUMN;
use crate::{
    base::settings::{DOUBLE_TAP_MILLIS, LONG_PRESS_MILLIS, Settings, ThemeChoice},
    interaction::action::Action,
    view::ui::{UiContext, element::Element, widgets::*},
};

pub(super) fn view(ui: &UiContext) -> Element {
    let settings = *ui.settings;
    let switch = |title, detail, field: fn(&mut Settings) -> &mut bool| {
        let mut changed = settings;
        *field(&mut changed) ^= true;
        toggle(title, detail, !*field(&mut changed), Action::Change(changed))
    };
    let themes = [
        ("System", ThemeChoice::System),
        ("Light", ThemeChoice::Light),
        ("Dark", ThemeChoice::Dark),
    ]
    .map(|(label, theme)| {
        (label, theme == settings.theme, Action::Change(Settings { theme, ..settings }))
    });
    let seeing = grid(LIST_COLUMN, 8.0).with_all([
        switch("Blue and orange", "In place of green and red", |it| &mut it.alternative_colours),
        switch("Mark wrong edges", "", |it| &mut it.mark_edges),
        switch("Larger text", "", |it| &mut it.large_text),
        switch("Less motion", "", |it| &mut it.reduced_motion),
        switch("Show the clock", "", |it| &mut it.show_clock),
    ]);
    let posting = ui.consent.as_ref().map(|consent| {
        let change =
            Action::Change(Settings { post_scores: Some(!consent.is_given()), ..settings });
        toggle("Post my scores", "To everyone’s leaderboard", consent.is_given(), change)
    });
    let playing = grid(LIST_COLUMN, 8.0).with_all(posting).with_all([
        switch("Sound", "", |it| &mut it.sound),
        switch("Vibration", "", |it| &mut it.haptics),
        switch("Left-handed", "", |it| &mut it.left_handed),
        switch("Confirm each stone", "", |it| &mut it.confirm_stones),
        switch("Start in stones", "", |it| &mut it.start_in_stones),
        time("Double-tap", settings, DOUBLE_TAP_MILLIS, 50, |it| &mut it.double_tap_millis),
        time("Long press", settings, LONG_PRESS_MILLIS, 100, |it| &mut it.long_press_millis),
    ]);
    let content = column()
        .with(section("Theme"))
        .with(choice("Theme", themes))
        .with(section("Seeing"))
        .with(seeing)
        .with(section("Playing"))
        .with(playing);
    page(ui, "Settings", content, Vec::new())
}

fn time(
    title: &str,
    mut settings: Settings,
    range: RangeInclusive<u16>,
    step: u32,
    field: fn(&mut Settings) -> &mut u16,
) -> Element {
    let millis = *field(&mut settings);
    let set = |millis: u32| {
        let mut changed = settings;
        *field(&mut changed) = millis.try_into().ok()?;
        Some(Action::Change(changed))
    };
    let range = (*range.start()).into()..=(*range.end()).into();
    stepper(title, format!("{millis} ms"), steps(millis.into(), step, range, set))
}
