//! The ways into a given clue puzzle: a link, or a date.

use tile_model::{ClueOrigin, Sort};

use super::dealer::DealClues;
use crate::{
    features::daily::{ClueDays, Day, note_dates},
    modes::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_links.in_set(GameSystems::ModeInput))
        .add_systems(Update, open_date.in_set(GameSystems::Features))
        .add_systems(
            Update,
            (|| Mode::Clues).pipe(note_dates::<ClueDays>).in_set(GameSystems::Scores),
        );
}

fn open_links(mut links: Links, mut deals: MessageWriter<DealClues>) {
    for link in links.read() {
        if let Link::Clues(recipe, design) = link
            && !links.return_to(&link, Mode::Clues, design)
        {
            deals.write(DealClues::Known {
                origin: ClueOrigin::Seed(recipe),
                is_first_try: false,
                design,
            });
        }
    }
}

fn open_date(
    mut requests: MessageReader<OpenDaily>,
    mut intents: MessageWriter<Intent>,
    mut deals: MessageWriter<DealClues>,
    mut days: ResMut<ClueDays>,
    mut screens: ResMut<Screens>,
    game: Res<Game>,
    today: Res<Today>,
) {
    let Some(&OpenDaily { mode: Mode::Clues, day, design }) = requests.read().last() else {
        return;
    };
    let origin = ClueOrigin::Daily(day);
    let look = Day::first_look(day, *today).filter(|_| days.get(day).is_none());
    // One that was solved before its date is played again, to count for that date.
    let is_solved = days.get(day).is_some_and(|it| it.solved);
    match game.saved().listed().find(|it| it.is_daily(Sort::Clues, day)) {
        Some(game) if !game.is_finished || is_solved => {
            look.into_iter().for_each(|look| days.note(day, look));
            screens.close_all();
            intents.write(Intent::Resume(game.id));
        }
        seen => {
            let is_first_try = look.is_some() && seen.is_none();
            deals.write(DealClues::Known { origin, is_first_try, design });
        }
    }
}
