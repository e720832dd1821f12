//! What the report says of a stone game, and of the searches that serve it.

use tile_rules::ToMove;

use super::{
    analysis::Analysis, best_arrangements::BestArrangements, hint::StoneHint, online::Online,
    prospects::Prospects, rule_test::RuleTrial,
};
use crate::{
    interaction::input::CARRY_LIFT,
    modes::{extend, prelude::*, squares},
};

pub(super) fn describe(
    InMut(report): InMut<Value>,
    game: Res<Game>,
    layout: Res<Layout>,
    online: Online,
) {
    if let Some(online) = online.describe() {
        report["online"] = online;
    }
    let Some(session) = game.stones() else { return };
    let (placing, scores) = (session.placing(), session.scores());
    let fields = json!({
        "stones": placing.stones(),
        "masked": squares(placing.masked()),
        "to_move": session.to_move().map(|to_move| match to_move {
            ToMove::Either => json!("either"),
            ToMove::Only(colour) => json!(colour),
        }),
        "opponents_turn": session.is_opponents_turn(),
        "black": scores.black,
        "white": scores.white,
        "prisoners": placing.prisoners(),
        "rules": session.rules().name,
        "carry_lift": (CARRY_LIFT * layout.density).round() as i32,
    });
    extend(report, fields);
    if let Some(seat) = session.seat() {
        report["match"] =
            json!({ "code": seat.code, "colour": seat.colour, "opponent": seat.opponent });
        report["rated"] = json!(seat.is_rated);
    }
    if let Some(outcome) = session.game().outcome() {
        report["result"] = json!({
            "winner": outcome.winner,
            "black": outcome.scores.black,
            "white": outcome.scores.white,
        });
    }
}

pub(super) fn describe_searches(
    InMut(report): InMut<Value>,
    prospects: Res<Prospects>,
    best: Res<BestArrangements>,
    hint: Res<StoneHint>,
    trial: Res<RuleTrial>,
    analysis: Res<Analysis>,
) {
    if prospects.is_searching()
        || hint.is_searching()
        || best.is_searching()
        || analysis.is_searching()
    {
        report["searching"] = json!(true);
    }
    if let Some(found) = prospects.current() {
        report["longest"] = json!({ "black": found.black.length, "white": found.white.length });
    }
    if let Some(hint) = hint.found() {
        report["hint"] = json!(hint.to_string());
    }
    if let Some(reason) =
        hint.reason().or(analysis.key_move().and_then(|(it, _)| it.reason.as_ref()))
    {
        report["reason"] = json!(reason.kind.name());
    }
    if let Some(findings) = trial.job().and_then(|job| job.answer()) {
        report["findings"] = json!(findings);
    }
    if analysis.job.is_some() && !analysis.is_searching() {
        report["review"]["key_moves"] = analysis.key_moves().collect();
        report["review"]["misarranged"] =
            analysis.misarrangements().map(|(_, it)| json!(it.by)).collect();
        report["review"]["better"] = json!(analysis.key_move().map(|(_, better)| better));
    }
}
