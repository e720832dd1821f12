//! The online match that is on the board: its invitation, or its opponent.

use tile_client::protocol::{Pace, Rating};
use tile_model::{GameId, MatchRequest, Seat};

use crate::{
    features::online::Server,
    interaction::status::Status,
    modes::{
        prelude::*,
        stones::{
            StonesScreen,
            online::{MatchAction, MatchLinks},
            words,
        },
    },
};

pub(super) fn view(
    ui: UiContext,
    game: Res<Game>,
    status: Res<Status>,
    server: Option<Res<Server>>,
    links: Res<MatchLinks>,
) -> Element {
    let Some((seat, server)) = game.stones().and_then(|it| it.seat()).zip(server) else {
        let content = column().with(note(plain(status.line())));
        return page(&ui, msg!("match-title"), content, Vec::new());
    };
    let Some(opponent) = &seat.opponent else { return invitation(seat, game.id(), &server, &ui) };
    let told = links.status(seat);
    let about = msg!(
        "match-about",
        present = told.is_some_and(|it| it.opponent_present),
        colour = seat.colour,
        code = plain(format!("{:#}", seat.code)),
    );
    let ratings = links
        .details(seat)
        .ratings
        .map(|it| msg!("match-ratings", own = rating(it.own), opponent = rating(it.opponent)));
    let terms = match links.clocks(seat) {
        Some(clocks) => msg!("match-clock-terms", live = clocks.pace == Pace::Live),
        None => msg!("match-may-leave"),
    };
    let panel = panel()
        .with(text(words::player(opponent), Type::Title).centred_text())
        .with(text(about, Type::Note).centred_text())
        .with_all(
            game.stones()
                .map(|it| text(words::rules_title(&it.rules().name), Type::Note).centred_text()),
        )
        .with_all(ratings.map(|it| text(it, Type::Note).centred_text()))
        .with(text(plain(status.line()), Type::Body).centred_text());
    let claim = told
        .is_some_and(|it| it.may_claim)
        .then_some(Action::from(MatchAction::Ask(game.id(), MatchRequest::Claim)));
    let buttons = vec![
        button("resign", msg!("match-resign"), Weight::Plain, resign(seat, game.id())),
        button("claim-the-win", msg!("match-claim"), Weight::Main, claim),
    ];
    page(&ui, msg!("match-title"), column().with(panel).with(note(terms)), buttons)
}

fn invitation(seat: &Seat, id: GameId, server: &Server, ui: &UiContext) -> Element {
    let code = panel()
        .with(text(plain(format!("{:#}", seat.code)), Type::Display).one_line())
        .with(text(msg!("invite-how"), Type::Note).centred_text());
    let link = server.address().join_link(seat.code);
    let scan = panel().with(picture(Picture::QrCode(link.into()), 180.0).round(8.0));
    let invite = Action::from(MatchAction::Invite);
    let buttons = vec![
        button("cancel-match", msg!("invite-cancel"), Weight::Plain, resign(seat, id)),
        button("send-a-link", msg!("invite-send"), Weight::Main, Some(invite)),
    ];
    page(ui, msg!("invite-title"), column().with(list().with(code).with(scan)), buttons)
}

fn rating(rating: Rating) -> Phrase {
    msg!("rating", value = words::number(rating.value), provisional = rating.provisional)
}

fn panel() -> Element {
    card(column().gap(6.0).pad(16.0, 16.0).centred())
}

fn resign(seat: &Seat, id: GameId) -> Option<Action> {
    (seat.ending.is_none() && seat.requests.is_empty())
        .then_some(Action::open(StonesScreen::ConfirmResign(id)))
}
