//! Carries out intents, in the order in which they were sent.

use bevy::prelude::*;
use tile_model::{ClueSession, GameId, MatchUpdate, Refusal, Session, StonesSession};
use tile_rules::{Board, Direction, Line, Square, StonesEvent, Turn};

use super::{Game, GameEvent, Intent, Phase, Seeds, clock};
use crate::base::{calendar::Today, schedule::GameSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, apply_intents.after(clock::tick).in_set(GameSystems::Moves));
}

pub(super) fn apply_intents(
    mut intents: MessageReader<Intent>,
    (mut game, mut seeds, today): (ResMut<Game>, ResMut<Seeds>, Res<Today>),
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
            let settled = handler.change(Session::settle);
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
            Intent::Aid(aid) => self.change_clues(|session| session.aid(aid))?,
            Intent::Undo => self.undo()?,
            Intent::Redo => {
                self.change_stones(StonesSession::redo)?;
                self.change_clues(ClueSession::redo)?;
            }
            Intent::Hint => {
                if let Session::Puzzle(session) = self.game.session_mut() {
                    session.show_hint();
                    self.game.saved.unrank_other_tries();
                }
                self.events.extend(self.game.stones().map(|_| GameEvent::HintWanted));
                self.change_clues(ClueSession::ask_for_hint)?;
            }
            Intent::ArrangeLike(target) => {
                let before = self.game.session().board().clone();
                self.change_stones(|session| session.arrange_like(&target))?;
                self.note_turn_since(&before);
                self.note_own_move();
            }
            Intent::Stones(event) => self.own_event(event)?,
            Intent::Opponent(event)
                if self.game.stones().is_some_and(StonesSession::is_opponents_turn) =>
            {
                self.stones_event(event)?;
                self.game.saved.keep_if_played();
            }
            Intent::Opponent(_) => {}
            Intent::Request(id, request) => {
                _ = self.game.saved.change(id, |session| {
                    if let Session::Stones(session) = session {
                        session.request(request);
                    }
                })
            }
            Intent::Load(id) => _ = self.game.saved.change(id, |_| {}),
            Intent::CatchUp(id, update) => self.catch_up(id, *update)?,
            Intent::ShowArrangement(arrangement) => {
                if let Session::Stones(session) = self.game.session_mut() {
                    session.show_arrangement(arrangement);
                }
            }
            Intent::Redesign(design) => match self.game.session_mut() {
                Session::Stones(session) => session.set_design(design),
                Session::Clues(session) => session.set_design(design),
                Session::Puzzle(_) => {}
            },
            Intent::Start(new_game, design) => self.start(new_game, design)?,
            Intent::Restart => self.restart()?,
            Intent::Resume(id) => self.replace(|game| game.saved.resume(id)),
            Intent::Delete(ids) => self.delete(&ids)?,
            Intent::Undelete => self.game.saved.undelete(),
            Intent::Import(imported) => {
                let mut games = 0;
                self.replace(|game| games = game.saved.import(imported));
                self.events.push(GameEvent::Imported { games });
            }
            Intent::StartTemporary(temporary) => {
                self.replace(|game| game.temporary = Some(*temporary))
            }
            Intent::ShowStep(session) => self.show_step(*session),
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
            Session::Clues(_) => self.change_clues(ClueSession::undo),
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

    fn catch_up(&mut self, id: GameId, update: MatchUpdate) -> Result<(), Refusal> {
        if id != self.game.id() || self.game.is_temporary() {
            let caught_up = self.game.saved.change(id, |session| match session {
                Session::Stones(session) => session.catch_up(update),
                Session::Puzzle(_) | Session::Clues(_) => Ok(()),
            });
            return caught_up.unwrap_or(Ok(()));
        }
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

    fn change_clues(
        &mut self,
        change: impl FnOnce(&mut ClueSession) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let Some(before) = self.game.clues().map(|it| it.board().clone()) else { return Ok(()) };
        self.change(
            |session| if let Session::Clues(session) = session { change(session) } else { Ok(()) },
        )?;
        self.note_turn_since(&before);
        self.note_own_move();
        Ok(())
    }

    /// For a change that names no turn of its own.
    pub(super) fn note_turn_since(&mut self, before: &Board) {
        let now = self.game.session().board();
        let changed = now.size().squares().find(|&it| now[it] != before[it]);
        self.events.extend(changed.map(|square| {
            let is_clockwise = before[square].turned(Direction::Clockwise) == now[square];
            let direction =
                if is_clockwise { Direction::Clockwise } else { Direction::Anticlockwise };
            GameEvent::Turned(Turn { square, direction })
        }));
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

    fn note_own_move(&mut self) {
        if !self.game.is_temporary() {
            self.game.saved.note_move(self.today);
        }
    }

    fn announce(&mut self, result: Result<(), Refusal>) {
        self.events.extend(result.err().map(GameEvent::Refused));
        let due = self.game.saved.open_games().filter(|it| it.session.has_result_to_post());
        for id in due.map(|it| it.id).collect::<Vec<_>>() {
            self.events.extend(self.game.saved.change(id, |session| {
                session.mark_posted();
                match session.clone() {
                    Session::Stones(stones) => GameEvent::Decided(id, stones),
                    puzzle => GameEvent::Solved(puzzle),
                }
            }));
        }
    }
}
