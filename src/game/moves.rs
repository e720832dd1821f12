//! Carries out intents, in the order in which they were sent.

use bevy::prelude::*;
use tile_model::{MatchUpdate, NewGame, Refusal, Session, StonesSession};
use tile_rules::{Square, StonesEvent};

use super::{Game, GameEvent, Intent, Phase, Seeds, clock};
use crate::base::schedule::GameSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (announce_solved_at_launch, apply_intents)
            .chain()
            .after(clock::tick)
            .in_set(GameSystems::Moves),
    );
}

fn apply_intents(
    mut intents: MessageReader<Intent>,
    mut game: ResMut<Game>,
    mut seeds: ResMut<Seeds>,
    mut writer: MessageWriter<GameEvent>,
) {
    for intent in intents.read() {
        let burst = game.session().burst();
        if *intent == Intent::Settle && burst.is_none() {
            continue;
        }
        let continues = burst.is_some_and(|burst| *intent == Intent::TapAgain(burst.square));
        let mut handler = IntentHandler { game: &mut game, events: Vec::new() };
        let settled = if continues { Ok(()) } else { handler.change(Session::settle) };
        handler.announce_solved();
        if let Err(refusal) = settled.and_then(|()| handler.apply(intent.clone(), &mut seeds)) {
            handler.events.push(GameEvent::Refused(refusal));
        }
        handler.announce_solved();
        writer.write_batch(handler.events);
    }
}

/// For a puzzle that was solved by the last taps before the game was killed.
fn announce_solved_at_launch(mut game: ResMut<Game>, mut writer: MessageWriter<GameEvent>) {
    if game.is_added() {
        let mut handler = IntentHandler { game: &mut game, events: Vec::new() };
        handler.announce_solved();
        writer.write_batch(handler.events);
    }
}

/// Changes the game, and notes what happened.
struct IntentHandler<'a> {
    game: &'a mut Game,
    events: Vec<GameEvent>,
}

impl IntentHandler<'_> {
    fn apply(&mut self, intent: Intent, seeds: &mut Seeds) -> Result<(), Refusal> {
        let can_turn = self.game.session().can_turn_tiles();
        match intent {
            Intent::Tap(square) | Intent::TapAgain(square) if can_turn => self.tap(square)?,
            Intent::Turn(turn) if can_turn => {
                self.change(|session| session.turn(turn))?;
                self.events.push(GameEvent::Turned(turn));
                self.note_own_move();
            }
            Intent::Tap(_) | Intent::TapAgain(_) | Intent::Turn(_) | Intent::Settle => {}
            Intent::Undo => self.undo()?,
            Intent::Redo => self.change_stones(StonesSession::redo)?,
            Intent::Hint => {
                if let Session::Puzzle(session) = self.game.session_mut() {
                    session.show_hint();
                }
            }
            Intent::Stones(event) => self.own_event(event)?,
            Intent::Opponent(event)
                if self.game.stones().is_some_and(StonesSession::is_opponents_turn) =>
            {
                self.stones_event(event)?;
            }
            Intent::Opponent(_) => {}
            Intent::CatchUp(update) => self.catch_up(*update)?,
            Intent::ShowArrangement(arrangement) => {
                if let Session::Stones(session) = self.game.session_mut() {
                    session.show_arrangement(arrangement);
                }
            }
            Intent::Redesign(design) => {
                if let Session::Stones(session) = self.game.session_mut() {
                    session.set_design(design);
                }
            }
            Intent::Start(new_game, design) => {
                if let NewGame::Daily { day, .. } = new_game {
                    self.events.push(GameEvent::DailyDealt(day));
                }
                self.start(new_game.deal(design, seeds.seed())?);
            }
            Intent::Restart => self.start(match self.game.saved.current() {
                Session::Puzzle(session) => session.restarted()?.into(),
                Session::Stones(session) => session.restarted(session.opponent().clone())?.into(),
            }),
            Intent::Resume => self.replace(|game| game.saved.resume_kept()),
            Intent::StartTemporary(temporary) => {
                self.replace(|game| game.temporary = Some(*temporary))
            }
            Intent::EndTemporary => self.replace(|_| {}),
        }
        Ok(())
    }

    fn tap(&mut self, square: Square) -> Result<(), Refusal> {
        let turn = self.game.session_mut().tap(square)?;
        self.events.push(GameEvent::Turned(turn));
        self.note_own_move();
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        if self.game.can_go_back() {
            self.replace(|game| game.saved.go_back());
            return Ok(());
        }
        match self.game.session_mut() {
            Session::Puzzle(session) if session.can_undo() => {
                self.events.extend(session.undo()?.map(GameEvent::Turned));
                Ok(())
            }
            Session::Puzzle(_) => Ok(()),
            Session::Stones(session) => session.undo(),
        }
    }

    fn own_event(&mut self, event: StonesEvent) -> Result<(), Refusal> {
        if self.game.stones().is_some_and(StonesSession::is_opponents_turn) {
            return Err(Refusal::NotYourTurn);
        }
        self.stones_event(event)?;
        self.note_own_move();
        Ok(())
    }

    fn catch_up(&mut self, update: MatchUpdate) -> Result<(), Refusal> {
        let known = self.game.stones().map_or(0, |session| session.placing().moves().len());
        let latest = update.moves.iter().skip(known).last().copied();
        self.change_stones(|session| session.catch_up(update))?;
        self.events.extend(latest.map(GameEvent::Moved));
        Ok(())
    }

    fn stones_event(&mut self, event: StonesEvent) -> Result<(), Refusal> {
        self.change_stones(|session| session.take_turn(event.clone()))?;
        if let StonesEvent::Move(stone_move) = event {
            self.events.push(GameEvent::Moved(stone_move));
        }
        Ok(())
    }

    fn change_stones(
        &mut self,
        change: impl FnOnce(&mut StonesSession) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.change(
            |session| if let Session::Stones(session) = session { change(session) } else { Ok(()) },
        )
    }

    /// Changes the game on the board, and notes if that ended a phase.
    fn change(
        &mut self,
        change: impl FnOnce(&mut Session) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let before = self.game.phase();
        change(self.game.session_mut())?;
        match self.game.phase() {
            phase if phase == before => {}
            Phase::Solved | Phase::Over => self.events.push(GameEvent::Finished),
            _ => self.events.push(GameEvent::PhaseEnded),
        }
        Ok(())
    }

    fn start(&mut self, session: Session) {
        self.replace(|game| game.saved.start(session));
    }

    fn replace(&mut self, change: impl FnOnce(&mut Game)) {
        self.game.temporary = None;
        change(self.game);
        self.events.push(GameEvent::Replaced);
    }

    fn note_own_move(&mut self) {
        if self.game.temporary.is_none() && self.game.session().is_touched() {
            self.game.saved.forget_replaced();
        }
    }

    fn announce_solved(&mut self) {
        if let Session::Puzzle(session) = self.game.saved.current_mut()
            && session.mark_posted()
        {
            self.events.push(GameEvent::Solved(session.clone()));
        }
    }
}
