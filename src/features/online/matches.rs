//! The player's matches, as the server last listed them. The list is stored, so it works offline.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tile_client::protocol::{Ending, ListedMatch, MatchCode, Pace, Rematch, Seek, Stage, Token};
use tile_model::{Seat, StonesSession, Stored};

use super::{Players, Server, links::seat_of, requests::run_requests};
use crate::{
    base::{schedule::GameSystems, storage},
    game::Game,
};

pub(super) fn plugin(app: &mut App) {
    storage::keep::<Matches>(app);
    let server = app.world().resource::<Server>().address().to_string();
    let mut matches = app.world_mut().resource_mut::<Matches>();
    if matches.server != server {
        *matches.bypass_change_detection() = Matches { server, ..default() };
    }
    let systems = (follow_player.before(run_requests), follow_own_games.after(run_requests));
    app.add_systems(Update, systems.in_set(GameSystems::Network));
}

/// What this device remembers of its dealings with one server.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Matches {
    pub(super) server: String,
    pub all: Vec<Listed>,
    /// It waits for days, with the game closed too.
    pub slow_seek: Option<Seek>,
    /// Invitations that were opened while the server was out of reach.
    pub invitations: Vec<MatchCode>,
    /// The player has asked to be deleted, and the server has yet to say that they are.
    pub is_leaving: bool,
    /// The address to which the server sends push messages.
    pub push_endpoint: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Listed {
    pub code: MatchCode,
    pub rules: String,
    pub opponent: Option<String>,
    pub stage: Stage,
    pub moves: usize,
    pub is_rated: bool,
    pub pace: Option<Pace>,
    /// The opponent has offered one.
    pub offers_rematch: bool,
}

impl Stored for Matches {
    const FILE: &'static str = "matches.ron";
    const VERSION: u32 = 1;
    const IS_COMPACT: bool = true;
}

impl Matches {
    pub fn due(&self) -> usize {
        self.all.iter().filter(|it| it.is_due()).count()
    }

    pub fn get(&self, code: MatchCode) -> Option<&Listed> {
        self.all.iter().find(|it| it.code == code)
    }

    /// Whether a move could come to be the player's with nothing done here.
    pub fn awaits_others(&self, except: Option<MatchCode>) -> bool {
        let waits = |it: &Listed| {
            matches!(it.stage, Stage::Inviting | Stage::TheirTurn) && Some(it.code) != except
        };
        self.slow_seek.is_some() || self.all.iter().any(waits)
    }

    /// For another player, or none.
    pub(super) fn forget(&mut self) {
        *self = Self { server: std::mem::take(&mut self.server), ..default() };
    }
}

impl Listed {
    pub fn is_due(&self) -> bool {
        self.stage == Stage::YourTurn
    }

    pub fn is_over(&self) -> bool {
        !matches!(self.stage, Stage::Inviting | Stage::YourTurn | Stage::TheirTurn)
    }

    pub(super) fn told(ListedMatch { summary, details, moves, rematch, .. }: ListedMatch) -> Self {
        Self {
            code: summary.code,
            rules: summary.rules,
            opponent: summary.opponent,
            stage: summary.stage,
            moves,
            is_rated: details.ratings.is_some(),
            pace: details.clocks.map(|clocks| clocks.pace),
            offers_rematch: rematch == Rematch::OfferedByOpponent,
        }
    }

    /// As this device has it, unless the server's word is the later.
    fn played(session: &StonesSession, seat: &Seat, told: Option<&Self>) -> Option<Self> {
        let stage = match (&seat.ending, seat.ending.as_ref().and_then(Ending::winner)) {
            (Some(Ending::Cancelled | Ending::Expired), _) => Stage::Abandoned,
            (Some(_), None) => Stage::Drawn,
            (Some(_), Some(winner)) if winner == seat.colour => Stage::Won,
            (Some(_), Some(_)) => Stage::Lost,
            _ if seat.opponent.is_none() => Stage::Inviting,
            _ if session.is_opponents_turn() => Stage::TheirTurn,
            _ => Stage::YourTurn,
        };
        let own = Self {
            code: seat.code,
            rules: session.rules().name.clone(),
            opponent: seat.opponent.clone(),
            stage,
            moves: session.placing().moves().len(),
            is_rated: seat.is_rated,
            pace: told.and_then(|it| it.pace),
            offers_rematch: told.is_some_and(|it| it.offers_rematch),
        };
        let progress = |it: &Self| {
            (it.is_over(), it.opponent.is_some(), it.moves, it.stage == Stage::TheirTurn)
        };
        Some(own).filter(|own| told.is_none_or(|told| progress(own) > progress(told)))
    }
}

/// A code or a backup can make the device another player, to whom none of this belongs.
pub(super) fn follow_player(
    mut matches: ResMut<Matches>,
    (players, server): (Res<Players>, Res<Server>),
    mut known: Local<Option<Token>>,
) {
    if players.is_changed() {
        let now = players.on(&server).map(|player| player.token.clone());
        if known.is_some() && now.is_some() && *known != now {
            matches.forget();
        }
        *known = now;
    }
}

pub(super) fn follow_own_games(
    mut matches: ResMut<Matches>,
    (game, server, players): (Res<Game>, Res<Server>, Res<Players>),
) {
    if !game.is_changed() && !matches.is_changed() || players.on(&server).is_none() {
        return;
    }
    for saved in game.saved().open_games() {
        let Some((session, seat)) = saved.session.stones().zip(seat_of(&saved.session, &server))
        else {
            continue;
        };
        let Some(own) = Listed::played(session, seat, matches.get(seat.code)) else { continue };
        match matches.all.iter().position(|it| it.code == own.code) {
            Some(place) => matches.all[place] = own,
            // One that is over, and that the server no longer lists, is not brought back.
            None if !own.is_over() => matches.all.insert(0, own),
            None => {}
        }
    }
}
