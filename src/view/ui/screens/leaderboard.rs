//! One design's standings on one leaderboard.

use bevy::prelude::*;
use tile_rules::{Design, Size};

use crate::{
    base::text::{msg, plain, words},
    features::{
        leaderboard::{Availability, Backend, Leaderboards, Listing, Outbox, Period, Standing},
        online::LEADERBOARD,
        screens::Screen,
        standings::StandingsQuery,
    },
    interaction::action::Action,
    view::{
        art::{Icon, Picture, Sample},
        theme::Tone,
        ui::{context::UiContext, element::Element, widgets::*},
    },
};

pub(super) fn view(
    In(listing): In<Listing>,
    ui: UiContext,
    (leaderboards, outbox, query): (Res<Leaderboards>, Res<Outbox>, Res<StandingsQuery>),
) -> Element {
    let backends: Vec<_> = leaderboards.available().collect();
    let places = backends.iter().map(|&(place, backend)| Choice {
        id: backend.tab_id.clone(),
        label: backend.title.clone(),
        is_chosen: place == listing.backend,
        action: show(Listing { backend: place, period: Period::AllTime, ..listing }),
    });
    let places = (backends.len() > 1).then(|| choice(msg!("leaderboard"), places));
    let mut content = column().with(design_switch(listing)).with_all(places);
    if let Some(&(_, backend)) = backends.iter().find(|(place, _)| *place == listing.backend) {
        let periods = backend.periods().iter().map(|&it| period(it, listing));
        let periods = (periods.len() > 1).then(|| choice(msg!("leaderboard-period"), periods));
        let remark = match outbox.waiting_for(backend.id()).count() {
            _ if is_private(backend) => Some(msg!("leaderboard-private")),
            0 => None,
            waiting => Some(msg!("leaderboard-waiting", count = waiting)),
        };
        content =
            content.with_all(periods).with_all(remark.map(note)).with(standings(backend, &query));
    }
    page(&ui, msg!("leaderboards-title"), content, Vec::new())
}

fn is_private(backend: &Backend) -> bool {
    backend.id() == LEADERBOARD && backend.availability() == Availability::SignedOut
}

fn show(listing: Listing) -> Action {
    Action::Switch(Screen::Leaderboard(listing))
}

fn period(period: Period, listing: Listing) -> Choice {
    let (id, label) = match period {
        Period::AllTime => ("period-all-time", msg!("leaderboard-all-time")),
        Period::Week => ("period-this-week", msg!("leaderboard-week")),
        Period::Daily => ("period-daily-deal", msg!("leaderboard-daily")),
    };
    Choice {
        id: id.into(),
        label,
        is_chosen: period == listing.period,
        action: show(Listing { period, ..listing }),
    }
}

fn design_switch(listing: Listing) -> Element {
    let previous = Design::ALL.into_iter().find(|design| design.next() == listing.design);
    let to = |design: Option<Design>| design.map(|design| show(Listing { design, ..listing }));
    let name = (row().grow().centred().gap(12.0))
        .with(picture(Picture::Sample(listing.design, Sample::Matched), 48.0).round(8.0))
        .with(text(words::design(listing.design), Type::Heading).centred_text().shrink())
        .wrapping();
    card(row().pad(6.0, 8.0))
        .with(icon_button("previous-design", Icon::Back, msg!("designs-previous"), to(previous)))
        .with(name)
        .with(icon_button(
            "next-design",
            Icon::Forward,
            msg!("designs-next"),
            to(Some(listing.design.next())),
        ))
}

fn standings(backend: &Backend, query: &StandingsQuery) -> Element {
    let (name, has_own_screen) = (backend.title.clone(), backend.periods().is_empty());
    let remark = match &query.standings {
        Some(Ok(standings)) if !standings.is_empty() => {
            return column().gap(4.0).with_all(standings.iter().map(line));
        }
        Some(Err(why)) => plain(why),
        _ if backend.availability() == Availability::SignedOut && !is_private(backend) => {
            msg!("leaderboard-sign-in", name = name)
        }
        _ if has_own_screen => msg!("leaderboard-own-screen", name = name),
        Some(Ok(_)) => msg!("leaderboard-empty", size = words::size(Size::STANDARD)),
        None => msg!("leaderboard-fetching"),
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
        .with(text(plain(&standing.name), Type::Body).grow())
        .with(text(words::number(standing.score), Type::Heading).one_line())
}
