//! The intents that put another game on the board, or change the list of games.

use tile_model::{Edited, GameId, NewGame, Refusal, Session};
use tile_rules::{Design, Placing};

use super::{Game, GameEvent, moves::IntentHandler};

impl IntentHandler<'_> {
    pub(super) fn start(&mut self, new_game: NewGame, design: Design) -> Result<(), Refusal> {
        let seed = self.seeds.seed();
        self.start_session(new_game.deal(design, seed)?, seed);
        Ok(())
    }

    pub(super) fn restart(&mut self) -> Result<(), Refusal> {
        let session = self.game.own_session().restart()?;
        let seed = self.seeds.seed();
        self.start_session(session, seed);
        Ok(())
    }

    fn start_session(&mut self, session: Session, seed: u64) {
        let today = self.today;
        self.replace(|game| game.saved.start(session, seed, today));
        self.events.push(GameEvent::Started);
    }

    /// If the game on the board goes, the latest other one takes its place, or else a new deal.
    pub(super) fn delete(&mut self, ids: &[GameId]) -> Result<(), Refusal> {
        if ids.contains(&self.game.id()) {
            let next = self.game.saved.others().map(|it| it.id).find(|id| !ids.contains(id));
            next.into_iter().for_each(|next| self.replace(|game| game.saved.resume(next)));
        }
        if ids.contains(&self.game.id()) {
            self.start(
                NewGame::Random(self.game.saved.puzzle_size()),
                self.game.session().design(),
            )?;
        }
        self.game.saved.delete(ids);
        Ok(())
    }

    /// Unlike a new game, it leaves the view as it is.
    pub(super) fn show_step(&mut self, step: Session) {
        let Some(shown) = &mut self.game.reviewed else { return };
        let before = std::mem::replace(shown, step);
        match shown.placed().map(Placing::moves) {
            Some([earlier @ .., last]) if earlier.len() == before.moves() as usize => {
                self.events.push(GameEvent::Moved(*last));
            }
            _ => {
                let turn = Edited::between(before.board(), shown.board()).turn;
                self.events.extend(turn.map(GameEvent::Turned));
            }
        }
    }

    pub(super) fn replace(&mut self, change: impl FnOnce(&mut Game)) {
        self.game.reviewed = None;
        self.game.saved.save_clock();
        change(self.game);
        self.events.push(GameEvent::Replaced);
    }
}
