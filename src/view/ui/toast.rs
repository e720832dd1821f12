//! A toast lies where it covers nothing that is in use.

use super::prelude::*;

const WIDEST: f32 = 440.0;

pub(super) fn view(
    ui: UiContext,
    toasts: Res<Toasts>,
    screens: Res<Screens>,
    game: Res<Game>,
) -> Element {
    let Some(words) = toasts.current() else { return default() };
    let (layout, message) = (&ui.layout, plain(&words));
    let bubble =
        row().fill(Tone::Ink).round(14.0).at_most(WIDEST).shrink().pad(12.0, 2.0).at_least(TOUCH);
    let bubble = bubble.with(text(message.clone(), Type::Note).tone(Tone::Ground).shrink());
    let bubble = bubble.button("toast", message, Some(Action::DismissToast)).floating();
    let line = row().justify(JustifyContent::Center).with(bubble.meaning(Meaning::Alert));
    let place = if screens.top() == Some(Screen::Menu) {
        // Under the title's buttons, on a part of the large card below them.
        ui.region(layout.safe).pad(12.0, TOUCH + 26.0)
    } else if screens.top().is_some() {
        // Over the title, between Back and the corner.
        let aside = (layout.safe.width() / layout.scale - page_width(&ui)) / 2.0;
        ui.region(layout.safe).pad(aside + TOUCH + 16.0, 4.0)
    } else if game.shows_solved_pattern() {
        // Beside the buttons in the corner.
        ui.region(layout.safe)
            .pad(10.0, 10.0)
            .style(|node| node.padding.right = px(3.0 * TOUCH + 34.0))
    } else {
        // In place of the status line. A long one grows upwards, away from the buttons.
        let foot = (layout.status.min.y + TOUCH * layout.scale).max(layout.status.max.y);
        let band = layout.status;
        ui.region(Rect::new(
            band.min.x,
            layout.safe.min.y,
            band.max.x,
            foot.min(layout.timeline.min.y),
        ))
        .justify(JustifyContent::End)
    };
    place.with(line).fitting_anew(words.len())
}
