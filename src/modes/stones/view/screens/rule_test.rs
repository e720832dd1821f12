//! What self-play says of the rules that are being set up.

use tile_rules::{Fairness, Findings, Finiteness, RuleTest};

use crate::modes::{prelude::*, stones::rule_test::RuleTrial};

pub(super) fn view(ui: UiContext, trial: Res<RuleTrial>) -> Element {
    let content = match trial.job().map(|job| (job.answer(), job.percent())) {
        Some((Some(findings), _)) => {
            column().with_all(verdicts(findings).map(|it| text(it, Type::Body)))
        }
        other => column()
            .with(text(msg!("test-running", games = RuleTest::USUAL_GAMES), Type::Body))
            .with(progress_bar(other.map_or(0.0, |(_, percent)| f32::from(percent) / 100.0))),
    };
    let close = button("close", msg!("strings-close"), Weight::Plain, Some(Action::Back));
    dialog(&ui, msg!("test-title"), content, vec![close], true)
}

fn verdicts(findings: &Findings) -> impl Iterator<Item = Phrase> {
    let fairness = match findings.fairness {
        Fairness::Fair => "fair",
        Fairness::FavoursFirst => "first",
        Fairness::FavoursSecond => "second",
        _ => "unknown",
    };
    let ending = match findings.finiteness {
        Finiteness::AlwaysEnds => msg!("test-always-ends"),
        Finiteness::CanBeProlonged => msg!("test-can-be-prolonged"),
        _ => msg!("test-did-not-end", games = findings.unfinished),
    };
    (!findings.placement_matters).then(|| msg!("test-no-game")).into_iter().chain([
        msg!(
            "test-fairness",
            fairness = fairness,
            first = findings.first_wins,
            second = findings.second_wins
        ),
        msg!("test-decisive", decisive = findings.is_decisive, draws = findings.draws),
        ending,
    ])
}
