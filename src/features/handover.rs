//! A copy of the game that another has taken over from stands still, and offers to start again.

use super::screens::{Screen, Screens};
use crate::base::prelude::*;

pub(super) fn plugin(app: &mut App) {
    use GameSystems::*;
    // The other copy's window takes the focus, which gives this one a frame to find out in.
    app.add_systems(First, watch.run_if(not(resource_exists::<TakenOver>)))
        .configure_sets(Update, (Scores, Network, Saving).run_if(not(resource_exists::<TakenOver>)))
        .add_systems(PreUpdate, cover.run_if(resource_exists::<TakenOver>))
        .add_systems(
            Update,
            cover.after(Features).before(Moves).run_if(resource_exists::<TakenOver>),
        );
}

#[derive(Resource)]
struct TakenOver;

fn watch(storage: Res<Storage>, mut commands: Commands) {
    if storage.store().is_taken_over() {
        commands.insert_resource(TakenOver);
    }
}

/// Before input, so that none reaches the board, and after it, so that Back uncovers nothing.
fn cover(mut screens: ResMut<Screens>) {
    if screens.top() != Some(Screen::OtherCopy) {
        screens.close_all();
        screens.open(Screen::OtherCopy);
    }
}
