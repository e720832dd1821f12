//! Every kind of fault strikes a seek, a move on the clock, and the end of a rated game.

use std::{thread, time::Duration};

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};
use tile_client::CallError;
use tile_client::requests::SendSeek;
use tile_protocol::{MatchCode, NoShow, Pace, RequestKey, Seek, SeekState};
use tile_rules::Colour;

use crate::{
    support::{DAY, Database, Device, Seat, eventually, open_both, pair_unopened},
    world::{Fault, KINDS, World},
};

on_both_databases!(
    each_pair_of_seeks_is_one_game_and_is_rated_once,
    a_no_show_is_counted_and_sought_again_once
);

const START_MILLIS: u64 = 300_000;
const INCREMENT_MILLIS: u64 = 5_000;

fn each_pair_of_seeks_is_one_game_and_is_rated_once(database: &Database) {
    let mut world = World::start(database);
    let devices = world.register();
    let mut expected = [Glicko2Rating::new(); 2];
    // The last two games are lost on time.
    let games = KINDS.len() + 2;
    for game in 0..games {
        let fault = |step: usize| KINDS[(game + 3 * step) % KINDS.len()];
        let code = pair_under(&mut world, fault(0), &devices, game);
        let mut seats = open_both(&devices[0], &devices[1], code);
        let black = usize::from(seats[1].sees(|_| true).colour == Colour::Black);
        seats[black].play("b1,1", &seats[1 - black]);

        if game % 4 == 1 {
            long_outage(&mut world, database);
        }

        let white = &mut seats[1 - black];
        act_under(&mut world, fault(1), 1 - black, white, |seat| {
            if seat.sees(|_| true).moves.len() == 1 {
                seat.link.play("w5,5".parse().unwrap()).unwrap();
            }
        });
        let clocks = white.sees(|seen| seen.moves.len() == 2).clocks().unwrap();
        assert!(!clocks.own.running && clocks.own.millis <= START_MILLIS + INCREMENT_MILLIS);

        let loser = if game < KINDS.len() {
            act_under(&mut world, fault(2), game % 2, &mut seats[game % 2], |it| it.link.resign());
            game % 2
        } else {
            run_out(&mut world, database);
            black
        };
        let outcome = [Outcomes::LOSS, Outcomes::WIN][loser];
        expected = glicko2(&expected[0], &expected[1], &outcome, &Glicko2Config::new()).into();
        for (seat, rating) in seats.iter().zip(expected) {
            let details = seat.sees(|seen| seen.status.ending.is_some()).details;
            assert_eq!(details.out_of_time, game >= KINDS.len());
            assert_eq!(details.ratings.unwrap().after.unwrap().value, rating.rating.round() as u32);
        }
    }
    world.while_down(|| {});
    assert_eq!(database.run("SELECT COUNT(*) FROM matches"), [games as i64]);
    assert_eq!(database.run("SELECT surplus FROM first_moves ORDER BY 1"), [-1, 1]);
    assert_eq!(database.run("SELECT games FROM ratings"), [games as i64; 2]);
    assert_eq!(database.run("SELECT COUNT(*) FROM rated_games GROUP BY player"), [games as i64; 2]);
    assert_eq!(devices[0].ladder().rating.unwrap().value, expected[0].rating.round() as u32);
}

/// One seeks in peace, and the other's seek goes into the fault.
fn pair_under(world: &mut World, fault: Fault, devices: &[Device; 2], game: usize) -> MatchCode {
    let seek = Seek::new(Pace::Live, RequestKey::new(game as u64));
    let (player, other) = (game % 2, &devices[1 - game % 2]);
    let device = &devices[player];
    assert_eq!(other.seek(seek), SeekState::Waiting);
    let is_troubled = world.prepare(fault, player).is_some();
    let call = device.send(&SendSeek { seek, cancels: false });
    if is_troubled {
        eventually(|| world.proxies[player].troubled_chunks() >= 1);
    } else if fault == Fault::KilledAfterAnswering {
        device.wait(call).unwrap();
    }
    world.strike(fault, player);
    loop {
        let answers = devices.each_ref().map(|it| it.ask(SendSeek { seek, cancels: false }));
        match answers {
            [Ok(SeekState::Paired { code }), Ok(SeekState::Paired { code: same })] => {
                assert_eq!(code, same);
                return code;
            }
            _ => {
                assert!(answers.iter().all(|it| matches!(it, Ok(_) | Err(CallError::TryLater(_)))));
                thread::sleep(Duration::from_millis(20));
            }
        }
    }
}

fn act_under(world: &mut World, fault: Fault, player: usize, seat: &mut Seat, act: fn(&Seat)) {
    seat.sees(|seen| seen.status.opponent_present);
    let is_troubled = world.prepare(fault, player).is_some();
    act(seat);
    if is_troubled {
        eventually(|| world.proxies[player].troubled_chunks() >= 1);
    } else if fault == Fault::KilledAfterAnswering {
        seat.until(|state| state.pending.is_empty());
    }
    if fault == Fault::GameKilled {
        *seat = seat.device.open(seat.link.code());
    }
    world.strike(fault, player);
    if fault == Fault::GameKilled {
        act(seat);
    }
}

/// As if the servers had served for ten minutes more. When they come back, their housekeeping and
/// both sockets all find the time up.
fn run_out(world: &mut World, database: &Database) {
    world.while_down(|| _ = database.run("UPDATE service SET lost = lost - 600000"));
}

/// As if they had been killed ten minutes ago.
fn long_outage(world: &mut World, database: &Database) {
    world.while_down(|| {
        database.run(
            "UPDATE service
             SET seen_at = seen_at - 600000, resumes_at = resumes_at - 600000, lost = lost - 600000",
        );
    });
}

fn a_no_show_is_counted_and_sought_again_once(database: &Database) {
    let mut world = World::start(database);
    let devices = world.register();
    let code = pair_unopened(&devices[0], &devices[1], Pace::Slow);
    let seat = devices[0].open(code);
    seat.sees(|_| true);
    world.while_down(|| _ = database.run(&format!("UPDATE service SET lost = lost - {DAY}")));
    world.strike(Fault::KilledAtRandom, 0);
    seat.sees(|seen| seen.details.no_show == Some(NoShow::Opponent));
    world.while_down(|| {});
    assert_eq!(database.run("SELECT COUNT(*) FROM no_shows"), [1]);
    assert_eq!(database.run("SELECT COUNT(*) FROM seeks WHERE is_waiting = 1"), [1]);
    assert_eq!(database.run("SELECT surplus FROM first_moves"), [0, 0]);
}
