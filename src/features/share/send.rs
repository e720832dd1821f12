//! Deals, games and rules go out as links.

use tile_model::{GameId, Session};
use tile_rules::Shared;

use crate::{
    base::platform::Site,
    features::words::{ModeWords, Shareable},
    game::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ShareAction>().add_message::<Shareable>();
    app.add_systems(
        Update,
        (describe.in_set(GameSystems::Features), send.in_set(GameSystems::Scripts)),
    );
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum ShareAction {
    /// Sends the deal or the stone game on the board, with its result if it is over.
    Game,
    /// The same, for a game of the list.
    Saved(GameId),
    /// Saves or sends the pattern on the board. The view draws it.
    Picture,
    /// Opens what is on the clipboard.
    Paste,
}

fn describe(
    mut actions: MessageReader<ShareAction>,
    mut shared: MessageWriter<Shareable>,
    mut requests: MessageWriter<Request>,
    game: Res<Game>,
    modes: Res<ByMode<dyn ModeWords>>,
) {
    let about = |session: &Session| modes.of(session.mode()).share(session);
    for action in actions.read() {
        shared.write_batch(match action {
            ShareAction::Game => about(game.session()),
            ShareAction::Saved(id) => game.saved().read(*id).and_then(|it| about(&it.session)),
            ShareAction::Picture => None,
            ShareAction::Paste => {
                requests.write(Request::Paste);
                None
            }
        });
    }
}

fn send(
    mut shared: MessageReader<Shareable>,
    mut requests: MessageWriter<Request>,
    mut toasts: ResMut<Toasts>,
    site: Res<Site>,
    locale: Res<Locale>,
) {
    for Shareable { lines, query } in shared.read() {
        let link = query.iter().flat_map(|query| link(query.clone(), &site));
        let lines: Vec<_> =
            lines.iter().cloned().chain(link).map(|line| locale.say(&line)).collect();
        match lines.join("\n") {
            text if text.len() <= Shared::MAX_BYTES => _ = requests.write(Request::Share(text)),
            _ => toasts.push(msg!("share-too-long")),
        }
    }
}

/// Most messengers don't make a link of our own scheme tappable, so with no site it is a code.
fn link(query: String, site: &Site) -> Vec<Phrase> {
    match &site.0 {
        Some(site) => vec![plain(format!("{site}?{query}"))],
        None => vec![msg!("share-how-to-open"), plain(query)],
    }
}

#[test]
fn what_is_shared_opens_with_or_without_a_site() {
    let (deal, locale) =
        (Shared::Deal { size: tile_rules::Size::STANDARD, seed: 7 }, Locale::default());
    let [to_site, bare] = [Some("https://tiles.example/".into()), None].map(|site| {
        link(Shareable::query(&deal, tile_rules::Design::Arcs), &Site(site))
            .iter()
            .map(|line| locale.say(line))
            .collect::<Vec<_>>()
            .join("\n")
    });
    assert_eq!(to_site, format!("https://tiles.example/?design=arcs&code={deal}"));
    assert!(bare.contains("Open a copied link") && !bare.contains("://"), "{bare}");
    assert_eq!([to_site.parse(), bare.parse()], [Ok(deal.clone()), Ok(deal)]);
}
