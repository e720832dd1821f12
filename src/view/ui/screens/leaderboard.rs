use bevy::prelude::*;
use tile_rules::{Design, Size};

use crate::{
    base::words,
    features::{
        leaderboard::{Availability, Leaderboard, Listing, Period, Standing},
        online,
        screens::Screen,
    },
    interaction::action::Action,
    view::{
        art::{Icon, Picture, Sample},
        theme::Tone,
        ui::{UiContext, element::Element, widgets::*},
    },
};

pub(super) fn view(listing: Listing, ui: &UiContext) -> Element {
    let backends: Vec<_> = ui.leaderboards.available().collect();
    let places = (backends.len() > 1).then(|| {
        choice(
            "Leaderboard",
            backends.iter().map(|&(backend, it)| {
                (
                    it.title(),
                    backend == listing.backend,
                    show(Listing { backend, period: Period::AllTime, ..listing }),
                )
            }),
        )
    });
    let mut content = column().with(design_switch(listing)).with_all(places);
    if let Some(&(_, backend)) = backends.iter().find(|(index, _)| *index == listing.backend) {
        let periods = (backend.periods().len() > 1).then(|| {
            choice(
                "Period",
                backend.periods().iter().map(|&period| {
                    (
                        period_name(period),
                        period == listing.period,
                        show(Listing { period, ..listing }),
                    )
                }),
            )
        });
        let waiting = ui.outbox.waiting_for(backend.id()).count() as u32;
        let waiting = (waiting > 0)
            .then(|| note(format!("Waiting to be sent: {}.", words::count(waiting, "score"))));
        let is_private = backend.id() == online::LEADERBOARD
            && backend.availability() == Availability::SignedOut;
        let private = is_private.then(|| {
            note("Your scores are not posted here. Post my scores, in Settings, changes that.")
        });
        content =
            content.with_all(periods).with_all(private.or(waiting)).with(standings(backend, ui));
    }
    page(ui, "Leaderboards", content, Vec::new())
}

fn show(listing: Listing) -> Action {
    Action::Switch(Screen::Leaderboard(listing))
}

fn period_name(period: Period) -> &'static str {
    match period {
        Period::AllTime => "All time",
        Period::Week => "This week",
        Period::Daily => "Daily deal",
    }
}

fn design_switch(listing: Listing) -> Element {
    let previous = Design::ALL.into_iter().find(|design| design.next() == listing.design);
    let to = |design: Option<Design>| design.map(|design| show(Listing { design, ..listing }));
    let name = row()
        .grow()
        .centred()
        .gap(12.0)
        .with(picture(Picture::Sample(listing.design, Sample::Matched), 48.0).round(8.0))
        .with(text(words::design(listing.design), Type::Heading));
    card(row().pad(6.0, 8.0))
        .with(icon_button("previous-design", Icon::Back, "Previous design", to(previous)))
        .with(name)
        .with(icon_button(
            "next-design",
            Icon::Forward,
            "Next design",
            to(Some(listing.design.next())),
        ))
}

fn standings(backend: &dyn Leaderboard, ui: &UiContext) -> Element {
    let is_signed_out = backend.availability() == Availability::SignedOut;
    let remark = match &ui.query.standings {
        Some(Ok(standings)) if !standings.is_empty() => {
            return column().gap(4.0).with_all(standings.iter().map(line));
        }
        Some(Err(why)) => why.clone(),
        _ if is_signed_out && backend.periods().is_empty() => {
            format!("Sign in to {} to see its scores.", backend.title())
        }
        _ if backend.periods().is_empty() => {
            format!("{} shows its scores on a screen of its own.", backend.title())
        }
        Some(Ok(_)) => format!(
            "No scores yet. Solve a new {} board in this design, without hints.",
            words::size(Size::STANDARD)
        ),
        None => "Fetching the scores…".into(),
    };
    let look = column().gap(10.0).pad(24.0, 32.0).align(AlignItems::Center);
    let trophy = picture(Picture::Icon(Icon::Trophy), 44.0).tone(Tone::Well);
    look.with(trophy).with(text(remark, Type::Body).tone(Tone::Muted).centred_text())
}

fn line(standing: &Standing) -> Element {
    let rank = text(words::number(standing.rank), Type::Strong).tone(Tone::Accent).one_line();
    let rank = row().style(|node| node.min_width = px(24)).with(rank);
    option_card(row().gap(10.0).pad(14.0, 4.0).at_least(TOUCH), standing.is_mine)
        .with(rank)
        .with(text(&standing.name, Type::Body).grow())
        .with(text(words::number(standing.score), Type::Heading).one_line())
}
