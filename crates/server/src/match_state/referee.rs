//! What players may do to a match. Doing a thing again changes nothing, and is not refused.

use tile_protocol::{Action, Arrangement, Ending, MAX_MOVES, NumberedMove, Reason};
use tile_rules::{Board, ByColour, Colour, Outcome, Placing};

use super::{
    record::{Match, Occupant, Seat},
    timer::Timer,
};
use crate::{
    error::{Error, Result, refuse},
    players::Known,
};

fn illegal(why: impl ToString) -> Error {
    refuse(Reason::Illegal, why)
}

impl Match {
    pub fn join(&mut self, player: Known, now: i64) -> Result<Colour> {
        let taken = |why| refuse(Reason::SeatTaken, format!("Match {:#} {why}.", self.code));
        let colour = self.free_seat().ok_or_else(|| taken("has two players already"))?;
        if self.ending.is_some() {
            return Err(taken("was cancelled, or has expired"));
        }
        self.go_forward(now);
        self.seats[colour].occupant = player.into();
        self.await_players(now);
        Ok(colour)
    }

    /// `placing` is the stones after this record's moves. An action that comes after a clock has
    /// run out only ends the match.
    pub fn act(
        &mut self,
        placing: &Placing,
        colour: Colour,
        action: Action,
        now: i64,
    ) -> Result<()> {
        if self.is_overdue(now) {
            self.check_clocks(now);
            return Ok(());
        }
        match action {
            Action::Play(numbered) => self.play(placing, colour, numbered, now),
            Action::Done { board } => self.done(placing, colour, board, now),
            Action::Claim => self.claim(colour, now),
            Action::Rematch => self.ask_for_rematch(colour),
            Action::WithdrawRematch => self.withdraw_rematch(colour),
            Action::Resign => {
                self.resign(colour, now);
                Ok(())
            }
        }
    }

    /// Leaves nothing of the player in the match, but the opponent keeps its result.
    pub fn forget(&mut self, colour: Colour, now: i64) {
        self.check_clocks(now);
        self.resign(colour, now);
        self.seats[colour] = Seat { occupant: Occupant::Deleted, ..Seat::default() };
        self.seats[colour.other()].wants_rematch = false;
    }

    /// The first ending stands.
    pub fn end(&mut self, ending: Ending, now: i64) {
        if self.ending.is_none() {
            self.go_forward(now);
            self.ending = Some(ending);
        }
    }

    /// Whether both have asked for a rematch that has yet to be made.
    pub fn is_rematch_due(&self) -> bool {
        self.rematch.is_none() && Colour::ALL.iter().all(|&colour| self.seats[colour].wants_rematch)
    }

    /// The other player starts it. It is never rated, since the two have chosen each other.
    pub fn rematch(&self, now: i64) -> Match {
        let mut next = Match::new(self.setup.rules.clone(), self.setup.first.other(), now);
        next.timer = self.timer.map(|timer| Timer::full(timer.pace));
        for colour in Colour::ALL {
            next.seats[colour].occupant = self.seats[colour].occupant.clone();
        }
        next.await_players(now);
        next
    }

    fn play(
        &mut self,
        placing: &Placing,
        colour: Colour,
        numbered: NumberedMove,
        now: i64,
    ) -> Result<()> {
        let NumberedMove { number, play } = numbered;
        if number.checked_sub(1).and_then(|index| placing.moves().get(index)) == Some(&play) {
            return Ok(());
        }
        self.check_under_way()?;
        let due = self.move_count() + 1;
        if number != due {
            return Err(illegal(format!("The next move is number {due}, not {number}.")));
        }
        self.setup.check(placing, colour, play)?;
        let mut after = placing.clone();
        after.play(play).map_err(illegal)?;
        self.go_forward(now);
        // Or a player could try a match from a socket that is away, and then have it cancelled.
        self.see(colour, now);
        self.latest_moves.push(play);
        self.to_move = self.setup.to_move(&after);
        match (&mut self.timer, self.to_move) {
            (Some(timer), None) => timer.start_arranging(),
            (Some(timer), Some(next)) if next != colour => timer.end_turn(colour),
            _ => {}
        }
        if self.to_move.is_some() && number >= MAX_MOVES {
            self.end(Ending::MoveLimit, now);
        }
        Ok(())
    }

    fn done(&mut self, placing: &Placing, colour: Colour, board: Board, now: i64) -> Result<()> {
        match &self.seats[colour].done {
            Some(earlier) if *earlier == board => return Ok(()),
            Some(_) => return Err(illegal("You have handed in another arrangement already.")),
            None => self.check_under_way()?,
        }
        if self.to_move.is_some() {
            return Err(illegal("There are still empty tiles."));
        }
        let size = self.setup.board.size();
        if board.size() != size || !board.is_matched() {
            return Err(illegal(format!("The arrangement is not a matched {size} board.")));
        }
        self.go_forward(now);
        self.seats[colour].done = Some(board);
        if let (Some(black), Some(white)) = (&self.seats.black.done, &self.seats.white.done) {
            let boards = ByColour { black: black.clone(), white: white.clone() };
            let Outcome { boards, scores, winner } =
                Outcome::new(boards, placing.stones(), self.setup.rules.scoring);
            let arrangements = Box::new(ByColour::from_fn(|colour| Arrangement {
                board: boards[colour].clone(),
                score: scores[colour].clone(),
            }));
            self.end(Ending::Scored { winner, arrangements }, now);
        }
        Ok(())
    }

    fn resign(&mut self, colour: Colour, now: i64) {
        let resigned = Ending::Resigned { winner: colour.other() };
        self.end(if self.free_seat().is_some() { Ending::Cancelled } else { resigned }, now);
    }

    fn claim(&mut self, colour: Colour, now: i64) -> Result<()> {
        if self.ending.is_none() && !self.may_claim(colour, now) {
            return Err(illegal(match self.timer {
                Some(_) => "This match has a clock, and ends by itself when that runs out.",
                None => "You may claim once your opponent has kept you waiting a week.",
            }));
        }
        self.end(Ending::Claimed { winner: colour }, now);
        Ok(())
    }

    fn ask_for_rematch(&mut self, colour: Colour) -> Result<()> {
        if self.ending.is_none() {
            return Err(illegal("This match is not over yet."));
        }
        if self.seats[colour.other()].player().is_none() {
            return Err(illegal("There is no opponent to play again."));
        }
        self.seats[colour].wants_rematch = true;
        Ok(())
    }

    fn withdraw_rematch(&mut self, colour: Colour) -> Result<()> {
        if self.rematch.is_some() {
            return Err(illegal("The rematch is agreed already."));
        }
        self.seats[colour].wants_rematch = false;
        Ok(())
    }

    fn check_under_way(&self) -> Result<()> {
        match (&self.ending, self.free_seat()) {
            (Some(_), _) => Err(illegal("The match is over.")),
            (None, Some(_)) => Err(illegal("Nobody has joined yet.")),
            (None, None) => Ok(()),
        }
    }
}
