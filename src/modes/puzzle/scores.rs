//! A ranked puzzle's score goes to the leaderboards.

use tile_model::PuzzleSession;

use crate::{
    features::leaderboard::{Entry, PostScore, SendScores},
    modes::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, post.before(SendScores).in_set(GameSystems::Scores));
}

fn post(
    mut events: MessageReader<GameEvent>,
    mut scores: MessageWriter<PostScore>,
    today: Res<Today>,
) {
    let solved = events.read().filter_map(|event| event.ended()?.puzzle());
    scores.write_batch(solved.filter_map(|session| entry(session, *today)).map(PostScore));
}

fn entry(session: &PuzzleSession, Today(day): Today) -> Option<Entry> {
    let (seed, score) = session.seed().zip(session.score()).filter(|_| session.is_ranked())?;
    Some(Entry { design: session.design(), seed, score, turns: session.turns().collect(), day })
}
