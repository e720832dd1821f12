//! A hundred faults on each database, each as a move and a score are on their way.

use rand::RngExt;
use tile_client::CallError;
use tile_protocol::{Period, PlayedGame, Ranked};
use tile_rules::{Move, Placing, Rules};

use crate::{
    proxy::{Trouble, Way},
    support::{Database, Seat, eventually, solved_game, start_match},
    world::{Fault, KINDS, World},
};

on_both_databases!(nothing_acknowledged_is_lost_or_applied_twice);

const FAULTS: usize = 100;

fn nothing_acknowledged_is_lost_or_applied_twice(database: &Database) {
    let mut world = World::start(database);
    let [black, white] = world.register();
    let mut seats = start_match(&black, &white, Rules::default());
    let mut placing = Placing::new(Rules::default()).unwrap();
    let mut posted: Vec<(PlayedGame, Ranked)> = Vec::new();
    for round in 0..FAULTS {
        let play = choose_move(&mut world, &placing);
        placing.play(play).unwrap();
        // Each is the player's best yet, so each moves their standing.
        let game = solved_game(round as u64, 3_000 - 10 * round as u64);
        let answer =
            act_under(&mut world, &mut seats, KINDS[round % KINDS.len()], round % 2, play, &game);
        posted.push((game, answer));
        for seat in &seats {
            assert_eq!(seat.sees(|seen| seen.moves.len() > round).moves, placing.moves());
        }
    }

    world.while_down(|| {});
    assert_eq!(database.run("SELECT COUNT(*) FROM games"), [FAULTS as i64]);
    for (player, seat) in seats.iter().enumerate() {
        let afresh = seat.device.open(seat.link.code());
        assert_eq!(afresh.sees(|_| true).moves, placing.moves());
        for (game, answer) in posted.iter().skip(player).step_by(2) {
            assert_eq!(seat.device.post(game), Ok(*answer));
        }
        let board = seat.device.board(Period::AllTime);
        assert_eq!(board.entries.len(), 2);
        let own = board.own.unwrap().entry;
        assert_eq!((own.score, own.rank), (posted[FAULTS - 2 + player].1.score, 2 - player as u32));
    }
    let tallied =
        "SELECT players FROM tallies WHERE board = 'basic/all' AND span = 1 AND players <> 0";
    assert_eq!(database.run(tallied), [1, 1]);
}

/// Places, moves or trashes a stone. Black starts.
fn choose_move(world: &mut World, placing: &Placing) -> Move {
    if placing.moves().is_empty() {
        return "b1,1".parse().unwrap();
    }
    let legal = placing.legal_moves();
    legal[world.random.random_range(..legal.len())]
}

/// Sends a move and a score into the fault, and returns the score's answer.
fn act_under(
    world: &mut World,
    seats: &mut [Seat; 2],
    fault: Fault,
    player: usize,
    play: Move,
    game: &PlayedGame,
) -> Ranked {
    let trouble = world.prepare(fault, player);
    let device = seats[player].device.clone();
    let numbered = seats[player].link.play(play).unwrap();
    let mut call = Some(device.send(game));
    let mut answer = None;
    if trouble.is_some() {
        eventually(|| world.proxies[player].troubled_chunks() >= 2);
    }
    if let Some(Trouble::Lose(way)) = trouble {
        if way == Way::ToPlayer {
            seats[1 - player].sees(|seen| seen.moves.len() == numbered.number);
        }
        assert_eq!(seats[player].link.state().pending_move(), Some(numbered), "{fault:?}");
    }
    if fault == Fault::KilledAfterAnswering {
        seats[player].until(|state| state.pending.is_empty());
        answer = call.take().map(|call| device.wait(call).unwrap());
    }
    if fault == Fault::GameKilled {
        seats[player] = device.open(seats[player].link.code());
    }
    world.strike(fault, player);
    if fault == Fault::GameKilled && seats[player].sees(|_| true).moves.len() < numbered.number {
        assert_eq!(seats[player].link.play(play), Ok(numbered));
    }

    // The outbox's rule: send it again until it is answered, and never after.
    while answer.is_none() {
        let call = call.take().unwrap_or_else(|| device.send(game));
        answer = match device.wait(call) {
            Err(CallError::TryLater(_)) => None,
            outcome => Some(outcome.unwrap()),
        };
    }
    answer.unwrap()
}
