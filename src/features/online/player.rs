//! The player's life on the server: being registered, being unknown to it, and being deleted.

use tile_client::{
    Call, CallError, OwnPlayer,
    protocol::{Player, TransferCode},
    requests::{As, DeletePlayer, GetOverview, Register},
};

use super::{
    Players, Requests, Server, carry,
    requests::{Recognised, Registration},
};
use crate::{
    base::{
        prelude::*,
        retry::{Pacing, Retry},
    },
    features::screens::Screens,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (press_buttons, register, follow_recognition, delete).chain();
    app.add_plugins((carry::<As<GetOverview>>, carry::<As<DeletePlayer>>))
        .init_resource::<Registration>();
    app.add_message::<Recognised>().add_message::<PlayerDeleted>();
    app.add_systems(Update, systems.in_set(GameSystems::Features));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum PlayerAction {
    /// Answers whether ranked scores may go to this server.
    PostScores(bool),
    /// Registers a new player in place of one whom the server doesn't know.
    StartAfresh,
    /// By their place among [`OwnPlayer::others`].
    PlayAs(usize),
    /// Becomes the player who showed this code.
    TakeOver(TransferCode),
    Delete,
}

#[derive(Message)]
pub(crate) struct PlayerDeleted;

/// Changes who plays, and says so.
#[derive(SystemParam)]
pub(super) struct Registry<'w> {
    players: ResMut<'w, Players>,
    server: Res<'w, Server>,
    pub toasts: ResMut<'w, Toasts>,
}

impl Registry<'_> {
    pub fn play_as(&mut self, player: Player) {
        self.players.play_as(&self.server.id, player);
        self.greet();
    }

    fn player(&self) -> Option<&OwnPlayer> {
        self.players.on(&self.server)
    }

    fn greet(&mut self) {
        let name = self.player().map(|it| plain(&it.name));
        self.toasts.extend(name.map(|name| msg!("online-you-are", name = name)));
    }
}

fn press_buttons(
    mut actions: MessageReader<PlayerAction>,
    mut registry: Registry,
    mut registration: ResMut<Registration>,
    mut screens: ResMut<Screens>,
) {
    for &action in actions.read() {
        match action {
            PlayerAction::StartAfresh => {
                registration.call.get_or_insert_with(|| registry.server.send(&Register, None));
            }
            PlayerAction::PlayAs(place) => {
                let other = registry.player().and_then(|it| it.others().nth(place).cloned());
                other.into_iter().for_each(|other| registry.play_as(other));
            }
            PlayerAction::Delete => {
                screens.close_dialog();
                registry.players.set_leaving(&registry.server.id, true);
            }
            PlayerAction::PostScores(_) | PlayerAction::TakeOver(_) => {}
        }
    }
}

fn register(mut registration: ResMut<Registration>, mut registry: Registry) {
    registration.failure = None;
    let Some(answer) = registration.call.as_ref().and_then(Call::take) else { return };
    *registration = Registration { call: None, failure: answer.clone().err() };
    match (answer, registry.player().is_some()) {
        (Ok(player), true) => registry.play_as(player),
        (Ok(player), false) => registry.players.play_as(&registry.server.id, player),
        (Err(why), true) => registry.toasts.push(why.explain()),
        // The requests that waited for it tell of that.
        (Err(_), false) => {}
    }
}

/// A server may be on the wrong database for a while, so a refused token stays in use. If the
/// server knows another of the device's players instead, that one plays.
fn follow_recognition(
    mut recognised: MessageReader<Recognised>,
    mut probes: Requests<As<GetOverview>>,
    mut registry: Registry,
) {
    if let Some(&Recognised(is_known)) = recognised.read().last()
        && let Some(player) = registry.player().filter(|it| !it.is_leaving).cloned()
    {
        player
            .others()
            .filter(|_| !is_known)
            .for_each(|it| probes.ask(As(it.token.clone(), GetOverview)));
        if player.is_unknown == is_known {
            registry.players.set_unknown(&registry.server.id, !is_known);
            match is_known {
                true => registry.greet(),
                false => registry.toasts.push(msg!("player-unknown", name = plain(player.name))),
            }
        }
    }
    for (As(token, _), _) in probes.answers().filter(|(_, answer)| answer.is_ok()) {
        let stranded = registry.player().filter(|it| it.is_unknown && !it.is_leaving);
        let other = stranded.and_then(|it| it.others().find(|it| it.token == token).cloned());
        other.into_iter().for_each(|other| registry.play_as(other));
    }
}

fn delete(
    mut deletions: Requests<As<DeletePlayer>>,
    mut deleted: MessageWriter<PlayerDeleted>,
    mut registry: Registry,
    mut retry: Local<Retry>,
    mut pacing: Pacing,
) {
    for (As(token, _), answer) in deletions.answers() {
        let is_first = retry.end(matches!(answer, Err(CallError::TryLater(_))), &mut pacing);
        let Some(player) = registry.player().filter(|it| it.token == token) else { continue };
        match answer {
            // An unknown token means that an earlier try got through, unless it was unknown before.
            Ok(()) | Err(CallError::UnknownToken) => {
                let is_gone = answer.is_ok() || !player.is_unknown;
                let said = if is_gone { msg!("player-deleted") } else { msg!("player-forgotten") };
                registry.toasts.push(said);
                registry.players.delete(&registry.server.id);
                registry.greet();
                deleted.write(PlayerDeleted);
            }
            Err(CallError::TryLater(_)) => {
                registry.toasts.extend(is_first.then(|| msg!("player-leaving")))
            }
            Err(why) => {
                registry.players.set_leaving(&registry.server.id, false);
                registry.toasts.push(msg!("player-not-deleted", why = why.explain()));
            }
        }
    }
    if let Some(player) = registry.player().filter(|it| it.is_leaving && retry.begin(&mut pacing)) {
        deletions.ask(As(player.token.clone(), DeletePlayer));
    }
}
