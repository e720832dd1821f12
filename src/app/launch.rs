//! Opens the first game, and tells the features what the options ask of them.

use bevy::prelude::*;
use tile_model::{ClueOrigin, ClueStart, Family, Kind, NewGame, Refusal, SavedGames, Summary};
use tile_rules::{
    Shared, Size,
    clues::{Recipe, generate},
};

use crate::{
    app::options::Options,
    base::{
        calendar::Today,
        settings::Settings,
        storage::Storage,
        text::{Language, Locale},
    },
    features::{
        daily::{date_of_clues, date_of_deal},
        language::LanguageChoice,
        lessons::Arrival,
        online::ServerChoice,
        setup::StonesSetup,
        share::{Link, OpenLink},
    },
    game::{self, Game, Seeds},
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
    let Options { server, join, .. } = app.world().resource::<Options>().clone();
    if let Some(address) = server {
        app.insert_resource(ServerChoice { address, join });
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
    let disk = game::games_on_disk(&storage);
    let is_first_launch = disk.is_empty() && !storage.has_faults();

    let (asked_for, link) = what_is_asked(&options, today, seed);
    world.write_message_batch(link.map(OpenLink));
    let first = asked_for.clone().unwrap_or(NewGame::Random(Size::STANDARD));
    let fallback = first.deal(options.design.unwrap_or_default(), seed)?;
    let (mut games, took_fallback) = SavedGames::open(disk, fallback, seed, today.0);
    game::restore_clock(&mut games, &storage);
    let design = options.design.unwrap_or(games.current().session.design());
    if let Some(new_game) = asked_for.filter(|_| !took_fallback) {
        games.start(new_game.deal(design, seed)?, seed, today.0);
    }

    let is_puzzle = games.current().session.stones().is_none();
    if world.resource::<Settings>().start_in_stones && is_puzzle && !options.asks_for_something() {
        let latest = games.latest_of(Family::Stones);
        let is_blank = |it: &&Summary| it.moves == 0 && matches!(it.kind, Kind::Stones { .. });
        match latest.filter(|it| !it.is_finished() && !is_blank(it)).map(|it| it.id) {
            Some(id) => games.resume(id),
            // Not `seed` itself, whose matched board is the solution of the puzzle above.
            None => games.start(
                world.resource::<StonesSetup>().new_game().deal(design, !seed)?,
                seed,
                today.0,
            ),
        }
    }
    world
        .insert_resource(Arrival { is_first_launch, asked_for_game: options.asks_for_something() });
    world.insert_resource(Game::new(games));
    Ok(())
}

/// A game to start before the first frame, or else what goes the way of a pasted link.
fn what_is_asked(options: &Options, today: Today, seed: u64) -> (Option<NewGame>, Option<Link>) {
    let clues = |recipe @ Recipe { size, grade, seed }, is_first_try| {
        let deal = generate(size, grade, seed).ok()?;
        Some(NewGame::Clues(Box::new(ClueStart::new(ClueOrigin::Seed(recipe), deal, is_first_try))))
    };
    let link = match options.clues {
        Some((size, grade, None)) => return (clues(Recipe { size, grade, seed }, true), None),
        Some((size, grade, Some(seed))) => {
            Some(Link::Clues(Recipe { size, grade, seed }, options.design))
        }
        None => options.link.clone(),
    };
    match link {
        Some(Link::Shared(shared, _))
            if !matches!(shared, Shared::Rules(_)) && date_of_deal(&shared, today).is_none() =>
        {
            (Some(shared.into()), None)
        }
        Some(Link::Clues(recipe, _)) if date_of_clues(recipe, today).is_none() => {
            (clues(recipe, false), None)
        }
        link => (options.new_game.clone(), link),
    }
}
