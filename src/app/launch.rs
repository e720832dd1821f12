//! Opens the first game, and tells the features what the options ask of them.

use std::sync::Arc;

use tile_model::{
    ClueOrigin, ClueStart, Detail, GameId, Lesson, Link, Mode, NewGame, OldGames, OnDisk, Refusal,
    SavedGames, StonesSetup, Stored, Summary,
};
use tile_rules::{
    Shared, Size,
    clues::{Recipe, generate},
};

use super::{hosts, options::Options};
use crate::{
    base::text::Language,
    features::{
        language::LanguageChoice,
        online::Server,
        records::Kept,
        recovery::{Recovery, Steps},
        screens::{Screen, Screens},
        share::OpenLink,
    },
    game::{self, Seeds, prelude::*},
};

/// It goes before all else, so that all has the same [`Locale`].
pub(super) fn choose_language(app: &mut App, options: &Options) {
    let Some(tag) = &options.language else { return };
    if tag.eq_ignore_ascii_case("en-XA") {
        app.insert_resource(Locale::lengthened());
    }
    let mut choice = app.world_mut().get_resource_or_init::<LanguageChoice>();
    choice.asked_for = Some(Language::best_of([tag]));
}

/// It goes before the features.
pub(super) fn server_plugin(app: &mut App) {
    if let Some(address) = app.world().resource::<Options>().server.clone() {
        app.insert_resource(Server::new(address, app.world().resource::<Waker>().clone()));
    }
}

/// It goes after them.
pub(super) fn plugin(app: &mut App) {
    open(app.world_mut()).expect("the options were tried when they were read");
}

/// Inserts the [`Game`]: the one that the options ask for, else the saved one, else a new deal.
fn open(world: &mut World) -> Result<(), Refusal> {
    let seed = world.get_resource_or_init::<Seeds>().seed();
    let (options, today) = (world.resource::<Options>().clone(), *world.resource::<Today>());
    let storage = world.resource::<Storage>().clone();
    let mut recovery = Recovery::begin(storage.store(), hosts::note_step);
    let disk = games_on_disk(&storage, recovery.steps());
    let is_first_launch = disk.is_empty() && !storage.has_faults();

    let (asked_for, link) = what_is_asked(&options, today, seed);
    world.write_message_batch(
        link.into_iter().chain(options.join.map(Link::Invitation)).map(OpenLink),
    );
    let first = asked_for.clone().unwrap_or(NewGame::Random(Size::STANDARD));
    let fallback = first.deal(options.design.unwrap_or_default(), seed)?;
    let (mut games, took_fallback) = SavedGames::open(disk, fallback, seed, today.0);
    game::restore_clock(&mut games, &storage);
    let design = options.design.unwrap_or(games.current().session.design());
    let named = asked_for.as_ref().and(link_in(&options));
    if let Some(id) = named.and_then(|link| link.game_in_progress(&games)) {
        games.resume(id);
    } else if let Some(new_game) = asked_for.filter(|_| !took_fallback) {
        games.start(new_game.deal(design, seed)?, seed, today.0);
    }

    let is_puzzle = games.current().session.placed().is_none();
    if world.resource::<Settings>().start_in_stones && is_puzzle && !options.asks_for_something() {
        let latest = games.latest_of(Mode::Stones);
        let is_blank = |it: &&Summary| it.moves == 0 && matches!(it.detail, Detail::Stones { .. });
        match latest.filter(|it| !it.is_finished() && !is_blank(it)).map(|it| it.id) {
            Some(id) => games.resume(id),
            // Not `seed` itself, whose matched board is the solution of the puzzle above.
            None => games.start(
                world.resource::<Kept<StonesSetup>>().new_game().deal(design, !seed)?,
                seed,
                today.0,
            ),
        }
    }
    if options.transfer.is_some() {
        recovery.withdraw();
    } else {
        if recovery.leaves_out(games.current().id) {
            games.start(NewGame::Random(Size::STANDARD).deal(default(), seed)?, seed, today.0);
        }
        recovery.steps().showing(games.current().id);
    }
    world.insert_resource(recovery);
    if is_first_launch && !options.asks_for_something() {
        world.resource_mut::<Screens>().open(Screen::Welcome);
    }
    world.insert_resource(Game::new(games));
    Ok(())
}

/// Each game's file is named to `steps` before it is read.
fn games_on_disk(storage: &Storage, steps: Steps) -> OnDisk {
    if storage.store().read(OldGames::FILE).is_ok_and(|file| file.is_some()) {
        steps.reading(OldGames::FILE.into());
    }
    let disk = game::games_on_disk(storage);
    let load = move |id: GameId| {
        steps.reading(id.file());
        (disk.load)(id)
    };
    OnDisk { load: Arc::new(load), ..disk }
}

/// On the web, a link to a clue puzzle or a lesson arrives as these flags.
fn link_in(options: &Options) -> Option<Link> {
    match (options.clues, &options.new_game) {
        (Some((size, grade, seed)), _) => {
            Some(Link::Clues(Recipe { size, grade, seed: seed? }, options.design))
        }
        (_, &Some(NewGame::Level(level))) => Some(Link::Lesson(Lesson::Level(level))),
        (_, &Some(NewGame::Problem(number))) => Some(Link::Lesson(Lesson::Problem(number))),
        _ => options.link.clone(),
    }
}

/// A game to start before the first frame, or else what goes the way of a pasted link.
fn what_is_asked(options: &Options, today: Today, seed: u64) -> (Option<NewGame>, Option<Link>) {
    let clues = |recipe @ Recipe { size, grade, seed }, is_first_try| {
        let deal = generate(size, grade, seed).ok()?;
        Some(NewGame::Clues(Box::new(ClueStart::new(ClueOrigin::Seed(recipe), deal, is_first_try))))
    };
    if let Some((size, grade, None)) = options.clues {
        return (clues(Recipe { size, grade, seed }, true), None);
    }
    match link_in(options) {
        Some(Link::Lesson(lesson)) => (Some(lesson.into()), None),
        Some(link) if link.date(today.0).is_some() => (None, Some(link)),
        Some(Link::Shared(shared, _)) if !matches!(shared, Shared::Rules(_)) => {
            (Some(shared.into()), None)
        }
        Some(Link::Clues(recipe, _)) => (clues(recipe, false), None),
        link => (options.new_game.clone(), link),
    }
}
