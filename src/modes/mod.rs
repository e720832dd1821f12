//! The modes, a folder each. Nothing below this layer asks which of them is on.

mod clues;
mod prelude;
mod puzzle;
pub(crate) mod stones;
#[cfg(test)]
mod tests;

use prelude::*;

/// The first stands in for one that a build lacks.
const ALL: &[ModePlugins] = &[puzzle::MODE, clues::MODE, stones::MODE, stones::problems::MODE];

/// All that the rest of the game knows of a mode.
struct ModePlugins {
    mode: Mode,
    /// It needs only `MinimalPlugins`.
    logic: fn(&mut App),
    drawing: fn(&mut App),
    room: Room,
    words: &'static dyn ModeWords,
    controls: &'static dyn ModeControls,
    view: &'static dyn ModeView,
    /// Adds its fields, whichever game is on the board.
    report: fn(&mut World, &mut Value),
}

pub(super) fn logic_plugin(app: &mut App) {
    app.insert_resource(by_mode(|it| &it.room))
        .insert_resource(by_mode(|it| it.words))
        .insert_resource(by_mode(|it| it.controls));
    ALL.iter().for_each(|mode| (mode.logic)(app));
}

pub(super) fn view_plugin(app: &mut App) {
    app.insert_resource(by_mode(|it| it.view));
    ALL.iter().for_each(|mode| (mode.drawing)(app));
}

pub(super) fn add_to_report(world: &mut World, report: &mut Value) {
    ALL.iter().for_each(|mode| (mode.report)(world, report));
}

fn by_mode<T: ?Sized + Sync>(part: fn(&'static ModePlugins) -> &'static T) -> ByMode<T> {
    ByMode(ALL.iter().map(|it| (it.mode, part(it))).collect())
}

/// Adds the fields of one JSON object to another.
fn extend(report: &mut Value, fields: Value) {
    if let (Value::Object(report), Value::Object(fields)) = (report, fields) {
        report.extend(fields);
    }
}

/// As the report writes them.
fn squares(squares: Vec<Square>) -> Value {
    squares.into_iter().map(|square| json!([square.column + 1, square.row + 1])).collect()
}
