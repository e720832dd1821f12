//! Every kind of fault strikes a seek, a move on the clock, and the end of a rated game.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};
use tile_client::CallError;
use tile_client::requests::SendSeek;
use tile_protocol::{MatchCode, Pace, RequestKey, Seek, SeekState};
use tile_rules::Colour;

use crate::{
    support::{Database, Device, Seat, eventually, open_both},
    world::{Fault, KINDS, World},
};

on_both_databases!(each_pair_of_seeks_is_one_game_and_is_rated_once);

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
            run_out_while_down(&mut world, database, &devices[0]);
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
    assert_eq!(database.run("SELECT games FROM ratings"), [games as i64; 2]);
    let ladder = devices[0].ladder();
    assert_eq!(ladder.standings.players, Some(2));
    assert_eq!(ladder.standings.own.unwrap().entry.score, expected[0].rating.round() as u32);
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
                assert!(answers.iter().all(|it| matches!(it, Ok(_) | Err(CallError::TryLater(_)))))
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

/// When the servers come back, their housekeeping and both sockets all find the time up.
fn run_out_while_down(world: &mut World, database: &Database, device: &Device) {
    let active_at = device.overview().matches[0].activity.unwrap().active_at.unwrap();
    let [now, earlier] = [active_at, active_at - 600_000].map(|at| format!("\"active_at\":{at}"));
    world.while_down(|| {
        database.run(&format!(
            "UPDATE matches SET record = replace(record, '{now}', '{earlier}'), expires_at = 0
             WHERE is_open = 1"
        ));
    });
}
