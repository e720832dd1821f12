//! One design's standings on one leaderboard.

use bevy::prelude::*;
use tile_client::protocol::Rating;
use tile_rules::{Design, Size};

use crate::{
    base::text::{Explain, Phrase, msg, plain, words},
    features::{
        leaderboard::{Availability, Backend, Leaderboards, Listing, Outbox, Period, Standing},
        online::{LEADERBOARD, LadderQuery, Percentile},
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
    percentile: Option<Res<Percentile>>,
) -> Element {
    let top_percent = percentile
        .and_then(|it| it.0)
        .filter(|it| (it.0, it.1) == (listing.design, listing.period))
        .map(|it| it.2);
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
        content = content.with_all(periods).with_all(remark.map(note)).with(standings(
            backend,
            &query,
            top_percent.filter(|_| backend.id() == LEADERBOARD),
        ));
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

fn standings(backend: &Backend, query: &StandingsQuery, top_percent: Option<u32>) -> Element {
    let (name, has_own_screen) = (backend.title.clone(), backend.periods().is_empty());
    let remark = match &query.standings {
        Some(Ok(standings)) if !standings.is_empty() => {
            return own_place_first(
                standings,
                top_percent.map(|it| msg!("leaderboard-percentile", percent = it)),
            );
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

/// With `own_title`, the player and their neighbours come before the best.
fn own_place_first(standings: &[Standing], own_title: Option<Phrase>) -> Element {
    const NEIGHBOURS: usize = 2;
    let lines = |standings: &[Standing]| column().gap(4.0).with_all(standings.iter().map(line));
    let Some((place, title)) = standings.iter().position(|it| it.is_mine).zip(own_title) else {
        return lines(standings);
    };
    let titled = column().gap(8.0).with(section(title));
    if place <= NEIGHBOURS {
        return titled.with(lines(standings));
    }
    let near = &standings[place - NEIGHBOURS..standings.len().min(place + NEIGHBOURS + 1)];
    titled.with(lines(near)).with(section(msg!("leaderboard-best"))).with(lines(standings))
}

pub(super) fn rating(rating: Rating) -> Phrase {
    msg!("rating", value = rating.value, provisional = rating.provisional)
}

pub(super) fn ladder(ui: UiContext, query: Res<LadderQuery>) -> Element {
    let content = match &query.0 {
        None => column().with(note(msg!("leaderboard-fetching"))),
        Some(Err(why)) => column().with(note(why.explain())),
        Some(Ok(ladder)) => {
            let own = ladder.rating.map(|own| {
                card(row().pad(6.0, 14.0)).with(figure(
                    msg!("ladder-own"),
                    rating(own),
                    Type::Display,
                ))
            });
            column()
                .with_all(own)
                .with_all(
                    (ladder.games_needed > 0)
                        .then(|| note(msg!("ladder-games-needed", games = ladder.games_needed))),
                )
                .with_all(ladder.standings.is_empty().then(|| note(msg!("ladder-empty"))))
                .with(own_place_first(&ladder.standings, Some(msg!("ladder-near-you"))))
        }
    };
    page(&ui, msg!("ladder-title"), content.with(note(msg!("ladder-about"))), Vec::new())
}

fn line(standing: &Standing) -> Element {
    let rank = text(words::number(standing.rank), Type::Strong).tone(Tone::Accent).one_line();
    let rank = row().style(|node| node.min_width = px(24)).with(rank);
    option_card(row().gap(10.0).pad(14.0, 4.0).at_least(TOUCH), standing.is_mine)
        .with(rank)
        .with(text(plain(&standing.name), Type::Body).grow())
        .with(text(words::number(standing.score), Type::Heading).one_line())
}
