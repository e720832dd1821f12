//! Carries out intents, in the order in which they were sent.

use bevy::prelude::*;
use tile_model::{MatchNews, NewGame, Play, Refusal, StonesPlay};
use tile_rules::{Square, StonesEvent};

use super::{Game, Happening, Intent, Luck, Phase, clock};
use crate::base::schedule::Stage;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (announce_solved_at_launch, apply_intents).chain().after(clock::tick).in_set(Stage::Moves),
    );
}

fn apply_intents(
    mut intents: MessageReader<Intent>,
    mut game: ResMut<Game>,
    mut luck: ResMut<Luck>,
    mut happenings: MessageWriter<Happening>,
) {
    for intent in intents.read() {
        let burst = game.play().burst();
        if *intent == Intent::Settle && burst.is_none() {
            continue;
        }
        let continues = burst.is_some_and(|burst| *intent == Intent::TapAgain(burst.square));
        let mut umpire = Umpire { game: &mut game, news: Vec::new() };
        let settled = if continues { Ok(()) } else { umpire.change(Play::settle) };
        umpire.announce_solved();
        if let Err(refusal) = settled.and_then(|()| umpire.apply(intent.clone(), &mut luck)) {
            umpire.news.push(Happening::Refused(refusal));
        }
        umpire.announce_solved();
        happenings.write_batch(umpire.news);
    }
}

/// For a puzzle that was solved by the last taps before the game was killed.
fn announce_solved_at_launch(mut game: ResMut<Game>, mut happenings: MessageWriter<Happening>) {
    if game.is_added() {
        let mut umpire = Umpire { game: &mut game, news: Vec::new() };
        umpire.announce_solved();
        happenings.write_batch(umpire.news);
    }
}

/// Changes the game, and notes what happened.
struct Umpire<'a> {
    game: &'a mut Game,
    news: Vec<Happening>,
}

impl Umpire<'_> {
    fn apply(&mut self, intent: Intent, luck: &mut Luck) -> Result<(), Refusal> {
        let can_turn = self.game.play().can_turn_tiles();
        match intent {
            Intent::Tap(square) | Intent::TapAgain(square) if can_turn => self.tap(square)?,
            Intent::Turn(turn) if can_turn => {
                self.change(|play| play.turn(turn))?;
                self.news.push(Happening::Turned(turn));
                self.note_own_move();
            }
            Intent::Tap(_) | Intent::TapAgain(_) | Intent::Turn(_) | Intent::Settle => {}
            Intent::Undo => self.undo()?,
            Intent::Redo => self.change_stones(StonesPlay::redo)?,
            Intent::Hint => {
                if let Play::Puzzle(play) = self.game.play_mut() {
                    play.show_hint();
                }
            }
            Intent::Stones(event) => self.own_event(event)?,
            Intent::Rival(event) if self.game.stones().is_some_and(StonesPlay::is_rivals_turn) => {
                self.stones_event(event)?;
            }
            Intent::Rival(_) => {}
            Intent::CatchUp(news) => self.catch_up(*news)?,
            Intent::Exhibit(exhibit) => {
                if let Play::Stones(play) = self.game.play_mut() {
                    play.show_exhibit(exhibit);
                }
            }
            Intent::Redesign(design) => {
                if let Play::Stones(play) = self.game.play_mut() {
                    play.set_design(design);
                }
            }
            Intent::Start(new_game, design) => {
                if let NewGame::Daily { day, .. } = new_game {
                    self.news.push(Happening::DailyDealt(day));
                }
                self.start(new_game.deal(design, luck.seed())?);
            }
            Intent::Restart => self.start(match self.game.table.current() {
                Play::Puzzle(play) => play.restarted()?.into(),
                Play::Stones(play) => play.restarted(play.rival().clone())?.into(),
            }),
            Intent::Resume => self.replace(|game| game.table.resume_kept()),
            Intent::Visit(visit) => self.replace(|game| game.visit = Some(*visit)),
            Intent::EndVisit => self.replace(|_| {}),
        }
        Ok(())
    }

    fn tap(&mut self, square: Square) -> Result<(), Refusal> {
        let turn = self.game.play_mut().tap(square)?;
        self.news.push(Happening::Turned(turn));
        self.note_own_move();
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        if self.game.can_go_back() {
            self.replace(|game| game.table.go_back());
            return Ok(());
        }
        match self.game.play_mut() {
            Play::Puzzle(play) if play.can_undo() => {
                self.news.extend(play.undo()?.map(Happening::Turned));
                Ok(())
            }
            Play::Puzzle(_) => Ok(()),
            Play::Stones(play) => play.undo(),
        }
    }

    fn own_event(&mut self, event: StonesEvent) -> Result<(), Refusal> {
        if self.game.stones().is_some_and(StonesPlay::is_rivals_turn) {
            return Err(Refusal::new("it is not your turn"));
        }
        self.stones_event(event)?;
        self.note_own_move();
        Ok(())
    }

    fn catch_up(&mut self, news: MatchNews) -> Result<(), Refusal> {
        let known = self.game.stones().map_or(0, |play| play.placing().moves().len());
        let latest = news.moves.iter().skip(known).last().copied();
        self.change_stones(|play| play.catch_up(news))?;
        self.news.extend(latest.map(Happening::Moved));
        Ok(())
    }

    fn stones_event(&mut self, event: StonesEvent) -> Result<(), Refusal> {
        self.change_stones(|play| play.take_turn(event.clone()))?;
        if let StonesEvent::Move(stone_move) = event {
            self.news.push(Happening::Moved(stone_move));
        }
        Ok(())
    }

    fn change_stones(
        &mut self,
        change: impl FnOnce(&mut StonesPlay) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.change(|play| if let Play::Stones(play) = play { change(play) } else { Ok(()) })
    }

    /// Changes the game on the board, and notes if that ended a phase.
    fn change(
        &mut self,
        change: impl FnOnce(&mut Play) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let before = self.game.phase();
        change(self.game.play_mut())?;
        match self.game.phase() {
            phase if phase == before => {}
            Phase::Solved | Phase::Over => self.news.push(Happening::Finished),
            _ => self.news.push(Happening::PhaseEnded),
        }
        Ok(())
    }

    fn start(&mut self, play: Play) {
        self.replace(|game| game.table.start(play));
    }

    fn replace(&mut self, change: impl FnOnce(&mut Game)) {
        self.game.visit = None;
        change(self.game);
        self.news.push(Happening::Replaced);
    }

    fn note_own_move(&mut self) {
        if self.game.visit.is_none() && self.game.play().is_touched() {
            self.game.table.forget_replaced();
        }
    }

    fn announce_solved(&mut self) {
        if let Play::Puzzle(play) = self.game.table.current_mut()
            && play.mark_posted()
        {
            self.news.push(Happening::Solved(play.clone()));
        }
    }
}
