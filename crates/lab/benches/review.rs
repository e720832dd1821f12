//! How long a review takes, and how good its marks are, beside a review that looks closely at every
//! position. Then what a reason costs. Times are CPU time.

use std::collections::{BTreeMap, HashMap};
use std::hint::black_box;

use cpu_time::ThreadTime;
use tile_rules::reasons::{reason, reason_to_prefer};
use tile_rules::{
    Colour, GameResult, Judgement, Level, Move, Placing, Reviewer, Rules, Square, Thinker, ToMove,
};

const FIXED: &str = "move_stones: Never, trash: false";
const TIMED_GAMES: u64 = 3;
const JUDGED_GAMES: u64 = 30;

/// The loss of the chance to win that a review asks of a move before marking it.
const LEAST_LOSS: f32 = 0.08;

/// The number of a move, and a better one.
type Mark = (usize, Move);

/// Each position of a game of `medium` against itself, from the empty board on.
fn play(rules: &Rules, seed: u64) -> Vec<Placing> {
    let next = |placing: &Placing| {
        GameResult::of(placing).is_none().then(|| {
            let mut thinker = Thinker::new(placing, Level::Medium, seed);
            after(placing, std::iter::repeat_with(|| thinker.step()).flatten().next().unwrap())
        })
    };
    std::iter::successors(Placing::new(rules.clone()).ok(), next).collect()
}

fn after(placing: &Placing, played: Move) -> Placing {
    let mut next = placing.clone();
    next.play(played).expect("a legal move");
    next
}

fn played(game: &[Placing], number: usize) -> Move {
    game[number + 1].moves()[number]
}

/// Turns a gain for Black into one for the side to move.
fn sign(placing: &Placing) -> f32 {
    if placing.to_move() == Some(ToMove::Only(Colour::White)) { -1.0 } else { 1.0 }
}

/// With its milliseconds.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    (black_box(work()), 1e3 * start.elapsed().as_secs_f64())
}

/// The marks, and the time of the slowest step.
fn review(game: &[Placing]) -> (Vec<Mark>, f64) {
    let (mut reviewer, mut slowest) = (Reviewer::new(&game[game.len() - 1]), 0.0);
    loop {
        let (review, time) = timed(|| reviewer.step());
        slowest = time.max(slowest);
        if let Some(review) = review {
            let marks = review.iter().enumerate().filter_map(|(at, it)| Some((at, it.better?)));
            return (marks.collect(), slowest);
        }
    }
}

/// Looks closely at every position, and then at the search's move where the chance fell most.
fn baseline(game: &[Placing]) -> Vec<Mark> {
    let judged: Vec<_> = game.iter().map(Judgement::of).collect();
    let worst = |marks: Vec<Mark>, count, least, possible: &dyn Fn(Mark) -> f32| -> Vec<Mark> {
        let loss = |it: Mark| sign(&game[it.0]) * (possible(it) - judged[it.0 + 1].black_chance);
        let mut losses: Vec<_> = marks.into_iter().map(|it| (loss(it), it)).collect();
        losses.sort_by(|a, b| b.0.total_cmp(&a.0).then(b.1.0.cmp(&a.1.0)));
        losses.into_iter().filter(|it| it.0 >= least).take(count).map(|it| it.1).collect()
    };
    let others = (0..game.len() - 1)
        .filter_map(|at| Some((at, judged[at].preferred.filter(|&it| it != played(game, at))?)));
    let suspects = worst(others.collect(), 10, f32::EPSILON, &|(at, _)| judged[at].black_chance);
    worst(suspects, 3, LEAST_LOSS, &|(at, it)| Judgement::of(&after(&game[at], it)).black_chance)
}

/// What a mark's move gains, by looks that neither review took: the same game, slid round the torus.
fn gain(game: &[Placing], (number, better): Mark) -> f32 {
    let size = game[0].rules().size;
    let chance = |last: Move, by: u8| {
        let slide = |it: Square| {
            Square::new((it.column + by) % size.columns(), (it.row + by) % size.rows())
        };
        let mut placing = game[0].clone();
        for &played in game[number].moves().iter().chain([&last]) {
            let Move::Place(colour, square) = played else { panic!("stones are fixed") };
            placing.play(Move::Place(colour, slide(square))).expect("no tile is blocked");
        }
        Judgement::of(&placing).black_chance
    };
    let gains = [1, 2, 3].map(|by| chance(better, by) - chance(played(game, number), by));
    sign(&game[number]) * gains.iter().sum::<f32>() / gains.len() as f32
}

fn most(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(0.0, f64::max)
}

fn compare_marks() {
    let rules = Rules::preset("match").expect("a preset");
    let (mut times, mut gains) = ([vec![], vec![]], [vec![], vec![]]);
    let (mut leads, mut kinds) = (vec![], BTreeMap::new());
    for game in (0..JUDGED_GAMES).map(|seed| play(&rules, seed)) {
        let found = [timed(|| review(&game).0), timed(|| baseline(&game))];
        let (mut known, mut lead) = (HashMap::new(), 0.0);
        for (side, (marks, time)) in found.iter().enumerate() {
            times[side].push(*time);
            for &mark in marks {
                let gain = *known.entry(mark).or_insert_with(|| 100.0 * gain(&game, mark));
                gains[side].push(gain);
                lead += if side == 0 { gain } else { -gain };
            }
        }
        leads.push(lead);
        for &(at, better) in &found[0].0 {
            let reason = reason_to_prefer(&game[at], better, played(&game, at));
            *kinds.entry(reason.map_or("none", |it| it.kind.name())).or_insert(0) += 1;
        }
    }
    let games = JUDGED_GAMES as f32;
    println!("{JUDGED_GAMES} games of medium against itself under match");
    println!("          mean ms  slowest  marks  confirmed  points a game");
    for ((name, times), gains) in ["review", "baseline"].iter().zip(times).zip(gains) {
        let (mean, slowest) = (times.iter().sum::<f64>() / f64::from(games), most(times));
        let confirmed = gains.iter().filter(|&&it| it >= 100.0 * LEAST_LOSS).count();
        let (marks, points) = (gains.len(), gains.iter().sum::<f32>() / games);
        println!("{name:9}{mean:8.0}{slowest:9.0}{marks:7}{confirmed:11}{points:15.1}");
    }
    let mean = leads.iter().sum::<f32>() / games;
    let variance = leads.iter().map(|it| (it - mean).powi(2)).sum::<f32>() / (games - 1.0);
    println!("difference in points: {mean:.1}, standard error {:.1}", (variance / games).sqrt());
    println!("the review's reasons: {kinds:?}\n");
}

fn compare_rules() {
    println!("the slowest of {TIMED_GAMES} games, and the baseline on the first, in ms");
    println!("rules       review  one step  baseline  a reason: mean  slowest");
    for (name, file) in [
        ("classic", "name: \"Classic\"".into()),
        ("surround", format!("{FIXED}, capture: Surround, captured: Flipped")),
        ("12x12", format!("{FIXED}, size: 12x12")),
    ] {
        let rules = Rules::from_ron(&file).expect("valid");
        let games: Vec<_> = (0..TIMED_GAMES).map(|seed| play(&rules, seed)).collect();
        let reviews: Vec<_> = games.iter().map(|game| timed(|| review(game))).collect();
        let whole = most(reviews.iter().map(|it| it.1));
        let step = most(reviews.iter().map(|it| it.0.1));
        let baseline = timed(|| baseline(&games[0])).1;
        let explain = |game: &[Placing], at: usize| timed(|| reason(&game[at], played(game, at))).1;
        let reasons: Vec<_> = (games.iter())
            .flat_map(|game| (0..game.len() - 1).map(|at| explain(game, at)))
            .collect();
        let (mean, slowest) = (reasons.iter().sum::<f64>() / reasons.len() as f64, most(reasons));
        println!("{name:10}{whole:8.0}{step:10.1}{baseline:10.0}{mean:16.2}{slowest:9.2}");
    }
}

fn main() {
    compare_marks();
    compare_rules();
}
