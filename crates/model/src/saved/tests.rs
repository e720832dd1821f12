mod importing;

use std::sync::{
    Mutex,
    atomic::{AtomicUsize, Ordering},
};

use tile_protocol::{Arrangement, Ending, MatchCode};
use tile_rules::{Board, ByColour, Colour, Design, Rules, Size, Square, Stones, score};

use super::{
    older::{BATCH, RECENT},
    *,
};
use crate::{NewGame, Opponent, Seat, Stored, decode, encode};

const DAY: u32 = 20_000;
const OLD_FILES: [(&str, usize); 2] = [
    (include_str!("../../../../tests/formats/version-1/game.ron"), 3),
    (include_str!("../../../../tests/formats/version-1-match.ron"), 2),
];

#[derive(Clone, Default)]
struct Disk {
    files: Arc<Mutex<BTreeMap<String, String>>>,
    reads: Arc<AtomicUsize>,
}

impl Disk {
    fn read<T: Stored>(&self, name: &str) -> Option<T> {
        self.reads.fetch_add(1, Ordering::Relaxed);
        self.files.lock().unwrap().get(name).map(|text| decode(text.as_bytes()).unwrap())
    }

    fn apply(&self, changes: impl IntoIterator<Item = Change>) {
        let mut files = self.files.lock().unwrap();
        for change in changes {
            match change {
                Change::Save(game) => files.insert(game.id.file(), encode(&game).unwrap()),
                Change::List(list) => files.insert(GameList::FILE.into(), encode(&list).unwrap()),
                Change::Older(list) => {
                    files.insert(OlderGames::FILE.into(), encode(&list).unwrap())
                }
                Change::Remove(id) => files.remove(&id.file()),
                Change::Migrated => files.remove(OldGames::FILE),
            };
        }
    }

    fn launch(&self) -> SavedGames {
        let ids = self.files.lock().unwrap().keys().filter_map(|it| GameId::of_file(it)).collect();
        let disk = self.clone();
        let load = Arc::new(move |id: GameId| disk.read(&id.file()));
        let (list, old) = (self.read(GameList::FILE), self.read(OldGames::FILE));
        let older = self.read(OlderGames::FILE).unwrap_or_default();
        SavedGames::open(OnDisk { list, older, ids, old, load }, deal(0), 0, DAY).0
    }

    fn import(&self, games: &mut SavedGames, backup: &[SavedGame]) -> Imported {
        let (import, files) = games.plan_import(backup.to_vec());
        self.apply(files);
        let imported = games.import(import);
        self.apply(games.take_changes());
        imported
    }

    fn copy(&self) -> Self {
        Self { files: Arc::new(Mutex::new(self.files.lock().unwrap().clone())), ..Self::default() }
    }
}

fn deal(seed: u64) -> Session {
    NewGame::Random(Size::new(4, 4).unwrap()).deal(Design::Basic, seed).unwrap()
}

fn tap(games: &mut SavedGames) {
    games.current_mut().tap(Square::new(0, 0)).unwrap();
    games.current_mut().settle().unwrap();
    games.note_move(DAY);
}

fn solve(games: &mut SavedGames) {
    while let Some(turn) = games.current().session.puzzle().unwrap().settled().hint() {
        games.current_mut().turn(turn).unwrap();
    }
    games.note_move(DAY);
}

fn with_games(count: u64, play: fn(&mut SavedGames)) -> (Disk, SavedGames) {
    let disk = Disk::default();
    let mut games = disk.launch();
    for seed in 1..=count {
        games.start(deal(seed), seed, DAY);
        play(&mut games);
    }
    disk.apply(games.take_changes());
    (disk, games)
}

fn played(games: &SavedGames) -> Vec<(GameId, u32)> {
    let blank: Vec<_> = games.summaries().filter(|it| !it.is_kept).map(|it| it.id).collect();
    games.listed().filter(|it| !blank.contains(&it.id)).map(|it| (it.id, it.moves)).collect()
}

#[test]
fn a_move_writes_one_file_and_a_launch_reads_one_game_however_many_there_are() {
    let (disk, _) = with_games(600, tap);
    let disk = disk.copy();
    let mut games = disk.launch();
    assert_eq!(played(&games).len(), 600);
    assert!(games.others.len() < RECENT + BATCH);
    assert_eq!(
        disk.reads.load(Ordering::Relaxed),
        4,
        "the two lists, the old file's name, and the game"
    );
    assert!(games.take_changes().is_empty());
    tap(&mut games);
    assert!(matches!(games.take_changes()[..], [Change::Save(_)]));
}

#[test]
fn every_game_is_kept_finished_or_not() {
    let (disk, mut games) = with_games(MAX_UNFINISHED as u64 + 3, tap);
    let unfinished = played(&games);
    assert_eq!(games.oldest_unfinished(), [unfinished[101].0, unfinished[102].0]);
    for seed in 1000..1400 {
        games.start(deal(seed), seed, DAY);
        solve(&mut games);
    }
    disk.apply(games.take_changes());
    let games = disk.launch();
    assert_eq!(games.listed().filter(|it| it.is_finished).count(), 400);
    let left: Vec<_> =
        games.listed().filter(|it| !it.is_finished).map(|it| (it.id, it.moves)).collect();
    assert_eq!(left, unfinished);
    assert_eq!(disk.files.lock().unwrap().len(), played(&games).len() + 2);
}

#[test]
fn an_older_game_is_shown_resumed_deleted_and_brought_back_like_any_other() {
    let (disk, _) = with_games(300, solve);
    let mut games = disk.launch();
    let all = BTreeSet::from_iter(played(&games));
    let [first, second] = [0, 1].map(|place| games.older[place]);
    assert_eq!(games.summary(first.id).unwrap().listed(), first);
    games.resume(first.id);
    games.delete(&[second.id]);
    disk.apply(games.take_changes());
    assert_eq!((disk.launch().current().id, played(&disk.launch()).len()), (first.id, 299));
    games.undelete();
    disk.apply(games.take_changes());
    assert_eq!(BTreeSet::from_iter(played(&disk.launch())), all);
    for list in [OlderGames::FILE, GameList::FILE] {
        disk.files.lock().unwrap().remove(list);
        assert_eq!(BTreeSet::from_iter(played(&disk.launch())), all);
    }
}

#[test]
fn what_the_menu_leads_to_never_becomes_an_older_game() {
    let (disk, mut games) = with_games(0, tap);
    let stones = NewGame::stones(Rules::default(), None, Opponent::Friend);
    let starts = [NewGame::Daily { day: DAY, first_try: true }, NewGame::Level(1), stones];
    let ids = starts.map(|start| {
        games.start(start.deal(Design::Basic, 1).unwrap(), 1, DAY);
        games.current.is_kept = true;
        games.current.id
    });
    for seed in 0..300 {
        games.start(deal(seed), seed, DAY);
        tap(&mut games);
    }
    disk.apply(games.take_changes());
    let games = disk.launch();
    assert!(!games.older.is_empty() && ids.iter().all(|&id| games.others().any(|it| it.id == id)));
}

#[test]
fn boards_that_were_never_played_do_not_pile_up() {
    let (disk, games) = with_games(100, |_| {});
    assert_eq!(games.summaries().count(), 1);
    assert_eq!(disk.files.lock().unwrap().len(), MAX_REPLACED + 2);
}

#[test]
fn a_kill_at_any_step_of_the_migration_loses_and_doubles_nothing() {
    for (text, count) in OLD_FILES {
        let old = Disk::default();
        old.files.lock().unwrap().insert(OldGames::FILE.into(), text.into());
        let mut whole = old.launch();
        assert_eq!(played(&whole).len(), count);
        for written in 0..=whole.take_changes().len() {
            let disk = old.copy();
            disk.apply(disk.launch().take_changes().into_iter().take(written));
            disk.apply(disk.launch().take_changes());
            let games = disk.launch();
            assert_eq!(BTreeSet::from_iter(played(&games)), BTreeSet::from_iter(played(&whole)));
            assert_eq!((games.current(), &games.replaced), (whole.current(), &whole.replaced));
            assert_eq!(disk.read::<OldGames>(OldGames::FILE), None);
        }
    }
}

#[test]
fn a_kill_at_any_step_of_a_change_of_game_or_a_lost_list_loses_nothing() {
    let (before, _) = with_games(3, tap);
    let kept = BTreeSet::from_iter(played(&before.launch()));
    for written in 0..=4 {
        let disk = before.copy();
        let mut games = disk.launch();
        games.resume(kept.first().unwrap().0);
        games.start(deal(9), 9, DAY);
        disk.apply(games.take_changes().into_iter().take(written));
        assert_eq!(BTreeSet::from_iter(played(&disk.launch())), kept);
        disk.files.lock().unwrap().remove(GameList::FILE);
        assert_eq!(BTreeSet::from_iter(played(&disk.launch())), kept);
    }
}

#[test]
fn of_two_copies_the_one_that_extends_the_other_stays_and_twice_is_once() {
    let (disk, mut here) = with_games(2, tap);
    let mut there = disk.copy().launch();
    let (first, second) = (played(&here)[1].0, played(&here)[0].0);
    tap(&mut here);
    there.resume(first);
    tap(&mut there);
    there.start(deal(7), 7, DAY);
    tap(&mut there);
    let backup = there.read_all(|_| true);
    assert_eq!(disk.import(&mut here, &backup), Imported { added: 1, further: 1 });
    assert_eq!(disk.import(&mut here, &backup), Imported::default());
    assert_eq!(played(&here), [(second, 2), (there.current().id, 1), (first, 2)]);
}

#[test]
fn a_deleted_game_comes_back_whole() {
    let (disk, mut games) = with_games(2, tap);
    let (before, id) = (played(&games), played(&games)[1].0);
    games.delete(&[id]);
    disk.apply(games.take_changes());
    assert_eq!(played(&disk.launch()), before[..1]);
    games.undelete();
    disk.apply(games.take_changes());
    assert_eq!(played(&disk.launch()), before);
}

#[test]
fn how_a_match_ended_is_stored() {
    let (rules, code) = (Rules::default().resized(Size::new(4, 4).unwrap()), MatchCode::new(7));
    let board = Board::matched_from_seed(rules.size, 1);
    let stones: Stones = "bb../..../..../....".parse().unwrap();
    let arrangements = Box::new(ByColour::from_fn(|colour| Arrangement {
        board: board.clone(),
        score: score(&board, &stones, colour, rules.scoring),
    }));
    let winner = Colour::White;
    for ending in [
        Ending::Scored { winner: None, arrangements },
        Ending::Resigned { winner },
        Ending::Expired,
    ] {
        let seat = Seat { ending: Some(ending), ..Seat::new("s".into(), code, winner, winner) };
        let opponent = Opponent::Remote(Box::new(seat));
        let session =
            NewGame::stones(rules.clone(), None, opponent).deal(Design::Basic, 1).unwrap();
        let game = SavedGame::new(session, 1, DAY);
        assert_eq!(decode(encode(&game).unwrap().as_bytes()), Ok(game));
    }
}
