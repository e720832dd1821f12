//! How long a whole game takes to review, beside the time that `hard` takes to suggest each of its
//! moves. Times are CPU time.

#[path = "../src/games.rs"]
mod games;

use std::time::Duration;

use cpu_time::ThreadTime;
use tile_rules::{Level, Placing, Reviewer, Rules, longest};

const GAMES: u64 = 3;

/// The time of a review, and of its slowest step.
fn review(game: &Placing) -> (Duration, Duration) {
    let (start, mut slowest) = (ThreadTime::now(), Duration::ZERO);
    let mut reviewer = Reviewer::new(game);
    loop {
        let step = ThreadTime::now();
        let is_done = reviewer.step().is_some();
        slowest = slowest.max(step.elapsed());
        if is_done {
            return (start.elapsed(), slowest);
        }
    }
}

fn suggest_each_move(start: &Placing, game: &Placing) -> Duration {
    let (clock, mut placing) = (ThreadTime::now(), start.clone());
    for &played in game.moves() {
        games::think(&placing, Level::Hard, 0, None, Duration::default);
        placing.play(played).expect("the game was played by these rules");
    }
    clock.elapsed()
}

fn main() {
    println!("the slowest of {GAMES} games of medium against itself, in ms");
    println!("rules        review  one step  longest  hard on each move");
    for (name, file) in [
        ("match", "move_stones: Never, trash: false"),
        ("classic", "name: \"Classic\""),
        ("surround", "move_stones: Never, trash: false, capture: Surround, captured: Flipped"),
        ("12x12", "move_stones: Never, trash: false, size: 12x12"),
    ] {
        let start = Placing::new(Rules::from_ron(file).expect("valid")).expect("valid");
        let play = |seed| {
            let medium =
                |it: &Placing, _| games::think(it, Level::Medium, seed, None, Duration::default);
            games::play(&start, medium).1
        };
        let games: Vec<_> = (0..GAMES).map(play).collect();
        let measure = |game: &Placing| {
            let clock = ThreadTime::now();
            std::hint::black_box(longest(game.stones()));
            clock.elapsed()
        };
        let (whole, steps): (Vec<_>, Vec<_>) = games.iter().map(review).unzip();
        let baseline = vec![suggest_each_move(&start, &games[0])];
        let [whole, step, longest, baseline] =
            [whole, steps, games.iter().map(measure).collect(), baseline]
                .map(|times| 1e3 * times.into_iter().max().unwrap_or_default().as_secs_f64());
        println!("{name:11}{whole:8.0}{step:10.1}{longest:9.2}{baseline:19.0}");
    }
}
