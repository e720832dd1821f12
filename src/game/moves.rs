//! Carries out intents, in the order in which they were sent.

use tile_model::{Edit, Edited, Refusal, Session};
use tile_rules::{Line, Square};
use web_time::{SystemTime, UNIX_EPOCH};

use super::{Game, GameEvent, Intent, Seeds, clock};
use crate::base::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, apply_intents.after(clock::tick).in_set(GameSystems::Moves));
}

pub(super) fn apply_intents(
    mut intents: MessageReader<Intent>,
    mut game: ResMut<Game>,
    mut seeds: ResMut<Seeds>,
    today: Res<Today>,
    mut writer: MessageWriter<GameEvent>,
) {
    // A puzzle may have been solved by the last taps before the game was killed.
    let at_launch = game.is_added().then_some(&Intent::Settle);
    for intent in at_launch.into_iter().chain(intents.read()) {
        let burst = game.session().burst();
        if *intent == Intent::Settle && burst.is_none() && at_launch.is_none() {
            continue;
        }
        let mut handler = IntentHandler {
            game: &mut game,
            seeds: &mut seeds,
            today: today.0,
            events: Vec::new(),
        };
        let has_ended = burst.is_some_and(|burst| *intent != Intent::TapAgain(burst.square));
        if has_ended {
            let settled = handler.change(|session| session.settle());
            handler.announce(settled);
        }
        let applied = handler.apply(intent.clone());
        handler.announce(applied);
        writer.write_batch(handler.events);
    }
}

/// Changes the game, and notes what happened.
pub(super) struct IntentHandler<'a> {
    pub game: &'a mut Game,
    pub seeds: &'a mut Seeds,
    pub today: u32,
    pub events: Vec<GameEvent>,
}

impl IntentHandler<'_> {
    fn apply(&mut self, intent: Intent) -> Result<(), Refusal> {
        let can_turn = self.game.session().can_turn_tiles();
        match intent {
            Intent::Tap(square) | Intent::TapAgain(square) if can_turn => self.tap(square)?,
            Intent::Turn(turn) if can_turn => {
                self.change(|session| session.turn(turn))?;
                self.events.push(GameEvent::Turned(turn));
                self.note_own_move();
            }
            Intent::Tap(_) | Intent::TapAgain(_) | Intent::Turn(_) | Intent::Settle => {}
            Intent::TurnLine(line) => {
                let board = self.game.session().board();
                if self.game.turns_lines() && Line::all(board.size()).any(|known| known == line) {
                    self.apply(Intent::Turn(board.turn_of(line)))?;
                }
            }
            Intent::Edit(Edit::Undo) if self.game.can_go_back() => {
                self.replace(|game| game.saved.go_back())
            }
            Intent::Edit(edit) => self.edit(edit)?,
            Intent::EditIn(id, edit) if id == self.game.id() && !self.game.is_reviewing() => {
                self.edit(edit)?
            }
            Intent::EditIn(id, edit) => {
                _ = self.game.saved.change(id, |it| it.edit(edit)).transpose()?
            }
            Intent::Load(id) => _ = self.game.saved.change(id, |_| {}),
            Intent::Redesign(design) => {
                if let Some(new_game) = self.game.session_mut().redesign(design) {
                    self.start(new_game, design)?;
                }
            }
            Intent::Start(new_game, design) => self.start(new_game, design)?,
            Intent::Restart => self.restart()?,
            Intent::Resume(id) => self.replace(|game| game.saved.resume(id)),
            Intent::Delete(ids) => self.delete(&ids)?,
            Intent::Undelete => self.game.saved.undelete(),
            Intent::StartReview(start) => self.replace(|game| game.reviewed = Some(*start)),
            Intent::ShowStep(session) => self.show_step(*session),
            Intent::EndReview => self.replace(|_| {}),
        }
        Ok(())
    }

    fn tap(&mut self, square: Square) -> Result<(), Refusal> {
        let turn = self.game.session_mut().tap(square)?;
        self.events.push(GameEvent::Turned(turn));
        self.note_own_move();
        Ok(())
    }

    fn edit(&mut self, edit: Edit) -> Result<(), Refusal> {
        let is_hint = edit == Edit::Hint;
        let Edited { turn, stone, is_own_move } = self.change(|session| session.edit(edit))?;
        self.events
            .extend(turn.map(GameEvent::Turned).into_iter().chain(stone.map(GameEvent::Moved)));
        if is_own_move {
            self.note_own_move()
        } else {
            self.game.saved.keep_if_played()
        }
        if is_hint {
            self.events.push(GameEvent::HintWanted);
            self.game.saved.unrank_other_tries();
        }
        Ok(())
    }

    /// Changes the game on the board, and notes if that ended a phase.
    fn change<T>(
        &mut self,
        change: impl FnOnce(&mut Session) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let before = self.game.phase();
        let changed = change(self.game.session_mut())?;
        match self.game.phase() {
            _ if before.is_finished() => {}
            phase if phase.is_finished() => self.events.push(GameEvent::Finished),
            phase if phase > before => self.events.push(GameEvent::PhaseEnded),
            _ => {}
        }
        Ok(changed)
    }

    fn note_own_move(&mut self) {
        if !self.game.is_reviewing() {
            self.game.saved.note_move(self.today);
        }
    }

    fn announce(&mut self, result: Result<(), Refusal>) {
        self.events.extend(result.err().map(GameEvent::Refused));
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let finished = self.game.saved.take_finished(now.as_millis() as u64);
        self.events.extend(finished.into_iter().map(|game| GameEvent::Ended(Box::new(game))));
    }
}
