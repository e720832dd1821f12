use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use tile_rules::{Direction, StonesEvent, Turn, clues};

use super::*;
use crate::{ClueOrigin, ClueStart, Play};

struct Device {
    disk: Disk,
    games: SavedGames,
}

impl Device {
    fn on(disk: Disk) -> Self {
        Self { games: disk.launch(), disk }
    }

    fn twin(&mut self) -> Self {
        self.disk.apply(self.games.take_changes());
        Self::on(self.disk.copy())
    }

    fn backup(&self) -> Vec<SavedGame> {
        self.games.read_all(|_| true)
    }

    fn import(&mut self, backup: &[SavedGame]) -> Imported {
        self.disk.import(&mut self.games, backup)
    }

    /// All that is stored of the kept games, but for which copy has which id.
    fn contents(&mut self) -> Vec<String> {
        let kept = self.twin().backup().into_iter().filter(|it| it.is_kept);
        let text = |it: SavedGame| encode(&SavedGame { id: it.original(), copy_of: None, ..it });
        let mut texts: Vec<_> = kept.map(|it| text(it).unwrap()).collect();
        texts.sort();
        texts
    }

    fn finish(&mut self, now: u64) {
        solve(&mut self.games);
        assert_eq!(self.games.take_finished(now).len(), 1);
    }

    /// Each game's moves, whether it is finished, and whether it counts.
    fn ranking(&self) -> BTreeSet<(u32, bool, bool)> {
        let kept = self.games.summaries().filter(|it| it.is_kept);
        kept.map(|it| (it.moves, it.is_finished(), it.counts())).collect()
    }

    fn act(&mut self, chance: &mut ChaCha8Rng, now: u64) {
        let (games, day) = (&mut self.games, DAY + now as u32 / 20);
        games.add_time(chance.random_range(0..3));
        match chance.random_range(0..10) {
            0 => games.start(any_game(chance), chance.random(), day),
            1 | 2 => games.resume(games.listed().collect::<Vec<_>>().choose(chance).unwrap().id),
            action => {
                let repeats = if action == 3 { 300 } else { 1 };
                (0..repeats).for_each(|_| play(games.current_mut(), action, chance));
                games.note_move(day);
            }
        }
        games.take_finished(now);
    }
}

fn any_game(chance: &mut ChaCha8Rng) -> Session {
    let (size, seed) = (Size::new(4, 4).unwrap(), chance.random_range(0..1000));
    let start = match chance.random_range(0..6) {
        0 => NewGame::stones(Rules::default().resized(size), None, Opponent::Friend),
        1 => {
            let recipe = clues::Recipe { size, grade: clues::Grade::Easy, seed };
            let deal = clues::generate(size, recipe.grade, seed).unwrap();
            NewGame::Clues(Box::new(ClueStart::new(ClueOrigin::Seed(recipe), deal, true)))
        }
        _ => NewGame::Random(size),
    };
    start.deal(Design::Basic, chance.random::<u64>() ^ seed).unwrap()
}

/// Action 3 heads for the end of the game, and 4 takes a hint or a move back.
fn play(session: &mut Session, action: u32, chance: &mut ChaCha8Rng) {
    let square = Square::new(chance.random_range(0..2), 0);
    match (session, action) {
        (session, _) if session.is_finished() => {}
        (Session::Puzzle(it), 3) => it.turn(it.settled().hint().unwrap()).unwrap(),
        (Session::Puzzle(it), 4) => it.show_hint(),
        (Session::Clues(it), 3 | 4) => it.ask_for_hint().unwrap(),
        (Session::Stones(it), 4) => it.undo().unwrap(),
        (Session::Stones(it), _) => {
            let next = it.placing().legal_moves().choose(chance).copied();
            it.take_turn(next.map_or(StonesEvent::Done, StonesEvent::Move)).unwrap();
        }
        // A pinned line refuses.
        (session, _) => _ = session.turn(Turn { square, direction: Direction::Clockwise }),
    }
}

#[test]
fn importing_loses_no_move_is_idempotent_and_ends_the_same_in_either_direction() {
    let (mut forks, mut extensions) = (0, 0);
    for seed in 0..40 {
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        let mut first = Device::on(Disk::default());
        (0..10).for_each(|now| first.act(&mut chance, now));
        let mut devices = [first.twin(), first.twin(), first];
        for now in 10..70 {
            let [one, other] = [(); 2].map(|()| chance.random_range(0..3));
            match chance.random_bool(0.1) {
                true => _ = devices[one].import(&devices[other].backup()),
                false => devices[one].act(&mut chance, now),
            }
        }
        let [here, there, _] = &mut devices;
        let (ours, theirs) = (here.backup(), there.backup());
        let (before, imported) = (played(&here.games), here.import(&theirs));
        there.import(&ours);
        let merged = here.contents();
        assert_eq!(merged, there.contents(), "seed {seed}");
        assert_eq!(played(&here.games).len(), merged.len(), "seed {seed}");

        let all = here.backup();
        assert!(before.iter().all(|(id, _)| all.iter().any(|it| it.id == *id)), "seed {seed}");
        for game in ours.iter().chain(&theirs).filter(|it| it.is_kept) {
            let copies = || all.iter().filter(|it| it.original() == game.original());
            assert!(copies().any(|it| it.history().starts_with(&game.history())), "seed {seed}");
            let ranked = copies().filter(|it| it.session.counts()).count();
            let is_decided = copies().any(|it| it.session.is_finished());
            assert!(ranked <= 1 || !is_decided, "seed {seed}");
            forks += copies().count() - 1;
        }
        extensions += imported.further;
        for again in [&theirs, &ours, &there.backup()] {
            assert_eq!(here.import(again).further, 0, "seed {seed}");
            assert_eq!(here.contents(), merged, "seed {seed}");
        }
    }
    assert!(forks > 20 && extensions > 5, "{forks} forks and {extensions} extensions");
}

/// Two devices with one game, of one move.
fn twins() -> [Device; 2] {
    let (disk, games) = with_games(1, tap);
    let mut here = Device { disk, games };
    [here.twin(), here]
}

#[test]
fn a_solved_game_outlasts_a_longer_copy_which_stays_unranked() {
    let [mut here, mut there] = twins();
    here.finish(1);
    (0..40).for_each(|_| tap(&mut there.games));
    let solved = here.games.current().clone();
    assert_eq!(here.import(&there.backup()), Imported { added: 1, further: 0 });
    assert_eq!(here.games.current(), &solved);
    assert_eq!(here.ranking(), [(solved.session.moves(), true, true), (41, false, false)].into());

    tap(&mut there.games);
    assert_eq!(here.import(&there.backup()), Imported { added: 0, further: 1 });
    assert_eq!(here.ranking(), [(solved.session.moves(), true, true), (42, false, false)].into());
}

#[test]
fn of_two_solved_copies_the_first_is_ranked_though_it_took_longer() {
    let [mut first, mut second] = twins();
    first.games.add_time(60_000);
    (0..4).for_each(|_| tap(&mut first.games));
    first.finish(1);
    second.finish(2);
    let moves = first.games.current().session.moves();
    second.import(&first.backup());
    assert_eq!(second.ranking(), [(moves, true, true), (moves - 4, true, false)].into());
}

#[test]
fn two_unfinished_copies_are_both_ranked_until_one_is_finished() {
    let [mut here, mut there] = twins();
    here.games.add_time(1);
    tap(&mut here.games);
    (0..2).for_each(|_| tap(&mut there.games));
    here.import(&there.backup());
    assert_eq!(here.ranking(), [(2, false, true), (3, false, true)].into());
    here.finish(1);
    assert!(here.ranking().contains(&(3, false, false)) && here.games.current().session.counts());
}

#[test]
fn a_move_made_while_the_import_is_being_stored_is_kept() {
    let [mut here, mut there] = twins();
    (0..2).for_each(|_| tap(&mut there.games));
    let (import, files) = here.games.plan_import(there.backup());
    here.disk.apply(files);
    here.games.add_time(1);
    tap(&mut here.games);
    here.disk.apply(here.games.take_changes());
    here.games.import(import);
    assert_eq!(here.twin().ranking(), [(2, false, true), (3, false, true)].into());
}

#[test]
fn a_daily_deal_that_was_solved_elsewhere_is_no_first_try_here() {
    let [mut here, mut there] = [1, 2].map(|seed| {
        let mut device = Device::on(Disk::default());
        let daily = NewGame::Daily { day: DAY, first_try: true };
        device.games.start(daily.deal(Design::Basic, 0).unwrap(), seed, DAY);
        device
    });
    there.finish(1);
    let (ours, theirs) = (here.backup(), there.backup());
    here.import(&theirs);
    there.import(&ours);
    assert!(here.ranking().contains(&(0, false, false)));
    assert_eq!(here.contents(), there.contents());
}

#[test]
fn the_files_of_a_large_import_are_whole_by_themselves_and_it_is_not_held_in_memory() {
    let backup = with_games(400, solve).1.read_all(|_| true);
    let mut new = Device::on(Disk::default());
    let (import, files) = new.games.plan_import(backup.clone());
    new.disk.apply(files);
    assert!(new.disk.launch().read_all(|_| true) == backup);
    assert_eq!(new.games.import(import), Imported { added: 400, further: 0 });
    assert!(new.games.open_games().count() <= 2 && new.backup() == backup);
}
