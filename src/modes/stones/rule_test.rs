//! Tries the rules that are being set up, by self-play in the background.

use tile_model::StonesSetup;
use tile_rules::{Findings, RuleTest, Rules};

use super::StonesScreen;
use crate::modes::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RuleTrial>()
        .add_systems(Update, follow_screen.in_set(GameSystems::Computer));
}

/// It goes on while its rules are open in the editor, whether or not its dialog is.
#[derive(Resource, Default)]
pub(crate) struct RuleTrial(Option<(Rules, LongJob<Findings>)>);

impl RuleTrial {
    pub fn job(&self) -> Option<&LongJob<Findings>> {
        self.0.as_ref().map(|(_, job)| job)
    }
}

fn follow_screen(
    mut trial: ResMut<RuleTrial>,
    screens: Res<Screens>,
    setup: Res<Kept<StonesSetup>>,
    waker: Res<Waker>,
) {
    trial.0.take_if(|(rules, _)| {
        *rules != setup.rules || screens.page() != Some(StonesScreen::Rules.into())
    });
    if trial.0.is_none()
        && screens.top_of_mode() == Some(StonesScreen::RuleTest)
        && let Ok(mut test) = RuleTest::new(setup.rules.clone(), RuleTest::USUAL_GAMES, 0)
    {
        trial.0 = Some((
            setup.rules.clone(),
            LongJob::start(&waker, move || (test.step(), test.progress())),
        ));
    }
    trial.0.iter_mut().for_each(|(_, job)| job.poll());
}
