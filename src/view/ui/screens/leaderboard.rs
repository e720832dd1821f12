//! One design's standings on one leaderboard.

use tile_rules::{Design, Size};

use crate::{
    features::{
        leaderboard::{Availability, Backend, Leaderboards, Listing, Outbox, Period, Standing},
        online::{self, Percentile, Server},
        standings::StandingsQuery,
    },
    view::{art::Sample, ui::prelude::*},
};

/// The first of one is in the top 100%, which nobody would say.
const PROUD_PERCENT: u32 = 25;

pub(super) fn view(
    In(listing): In<Listing>,
    ui: UiContext,
    leaderboards: Res<Leaderboards>,
    outbox: Res<Outbox>,
    query: Res<StandingsQuery>,
    server: Option<Res<Server>>,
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
        let server = server.filter(|it| it.id == backend.id());
        let waiting = match &server {
            Some(server) => online::waiting_scores(&outbox, server).count(),
            None => outbox.waiting_for(backend.id()).count(),
        };
        let is_private = server.is_some() && backend.availability() == Availability::SignedOut;
        content = content
            .with_all(periods)
            .with_all(is_private.then(|| note(msg!("leaderboard-private"))))
            .with_all((waiting > 0).then(|| note(msg!("leaderboard-waiting", count = waiting))))
            .with(standings(backend, &query, top_percent.filter(|_| server.is_some())));
    }
    page(&ui, msg!("leaderboards-title"), content, Vec::new())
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
    let next = to(Some(listing.design.next()));
    card(row().pad(6.0, 8.0))
        .with(icon_button("previous-design", Icon::Back, msg!("designs-previous"), to(previous)))
        .with(name)
        .with(icon_button("next-design", Icon::Forward, msg!("designs-next"), next))
}

fn standings(backend: &Backend, query: &StandingsQuery, top_percent: Option<u32>) -> Element {
    let (name, has_own_screen) = (backend.title.clone(), backend.periods().is_empty());
    let remark = match &query.standings {
        Some(Ok(standings)) if !standings.is_empty() => {
            let title = top_percent.map(|percent| match percent {
                ..=PROUD_PERCENT => msg!("leaderboard-percentile", percent = percent),
                _ => msg!("leaderboard-your-place"),
            });
            return own_place_first(standings, title);
        }
        Some(Err(why)) => plain(why),
        _ if backend.availability() == Availability::SignedOut && has_own_screen => {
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
pub(crate) fn own_place_first(standings: &[Standing], own_title: Option<Phrase>) -> Element {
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

fn line(standing: &Standing) -> Element {
    let rank = text(words::number(standing.rank), Type::Strong).tone(Tone::Accent).one_line();
    let rank = row().style(|node| node.min_width = px(24)).with(rank);
    option_card(row().gap(10.0).pad(14.0, 4.0).at_least(TOUCH), standing.is_mine)
        .with(rank)
        .with(text(plain(&standing.name), Type::Body).grow())
        .with(text(words::number(standing.score), Type::Heading).one_line())
}
