use tile_client::protocol::API;
use wasm_bindgen_futures::spawn_local;

use super::{page, sound};
use crate::{
    app::hosts::inbox::Inbox,
    base::{
        platform::{Haptic, TakesPush},
        prelude::*,
    },
    features::{
        online::{Identity, Players, Server},
        screens::Screens,
    },
    modes::stones::online::Matches,
};

pub(super) fn plugin(app: &mut App) {
    if page::takes_push() {
        app.insert_resource(TakesPush);
    }
    app.add_systems(
        PostUpdate,
        (
            serve_requests,
            subscribe.run_if(resource_exists::<Server>),
            show_waiting.run_if(resource_exists_and_changed::<Matches>),
            follow_screens.run_if(resource_changed::<Screens>),
            tint.run_if(resource_changed::<ClearColor>),
        ),
    );
}

fn serve_requests(mut requests: MessageReader<Request>, inbox: Res<Inbox>) {
    for request in requests.read() {
        match request {
            Request::Haptic(haptic) => page::vibrate(pattern(*haptic)),
            Request::ReleaseKeys => page::release_keys(),
            Request::Sound(samples) => sound::play(samples),
            Request::Share(text) => spawn_local(share(text.clone(), inbox.clone())),
            Request::Paste => spawn_local(paste(inbox.clone())),
            Request::SaveFile { name, bytes } => page::save_file(name, bytes),
            Request::OpenFile => spawn_local(open_file(inbox.clone())),
            Request::KeepStorage => spawn_local(keep_storage(inbox.clone())),
            Request::StayAwake(is_on) => page::stay_awake(*is_on),
            Request::ClearNews(codes) => page::clear_news(codes.clone()),
            Request::Unsubscribe => page::unsubscribe(),
            Request::Fetch(wanted) => spawn_local(super::language::fetch(*wanted, inbox.clone())),
            Request::Subscribe(_) | Request::Resubscribe(_) | Request::Leave | Request::Restart => {
            }
        }
    }
}

/// Milliseconds on, off, on.
fn pattern(haptic: Haptic) -> &'static [u32] {
    match haptic {
        Haptic::Tick => &[6],
        Haptic::Thud => &[18],
        Haptic::Refusal => &[14, 50, 14],
        Haptic::Success => &[12, 70, 30],
    }
}

async fn share(text: String, inbox: Inbox) {
    match page::share(&text).await {
        Ok(copied) if copied.is_truthy() => inbox.send(Notice::Copied),
        Ok(_) => {}
        Err(_) => inbox.send(Notice::Tell(msg!("share-refused-by-browser"))),
    }
}

async fn paste(inbox: Inbox) {
    match page::paste().await.map(|text| text.as_string()) {
        Ok(Some(text)) => inbox.send(Notice::Received(text)),
        Ok(None) => {}
        Err(_) => inbox.send(Notice::Tell(msg!("paste-refused-by-browser"))),
    }
}

async fn open_file(inbox: Inbox) {
    match page::open_file(tile_model::MAX_BACKUP_BYTES as u32 + 1).await {
        Ok(bytes) if bytes.is_null() => {}
        Ok(bytes) => inbox.send(Notice::File(js_sys::Uint8Array::new(&bytes).to_vec().into())),
        Err(_) => inbox.send(Notice::Tell(msg!("backup-failed"))),
    }
}

async fn keep_storage(inbox: Inbox) {
    if page::keep_storage().await.is_ok_and(|may_erase| may_erase.is_truthy()) {
        inbox.send(Notice::Tell(msg!("storage-may-be-erased")));
    }
}

fn subscribe(mut requests: MessageReader<Request>, inbox: Res<Inbox>, identity: Identity) {
    for request in requests.read() {
        let (Request::Subscribe(key) | Request::Resubscribe(key)) = request else { continue };
        let Some(token) = identity.player().map(|it| it.token.clone()) else { continue };
        let address = format!("{}{API}/push/subscribe", identity.server.address());
        let (key, inbox) = (key.clone(), inbox.clone());
        let may_ask = matches!(request, Request::Subscribe(_));
        spawn_local(async move {
            let json = page::subscribe(&key, &address, token.secret(), may_ask).await;
            inbox.send(Notice::Subscribed(json.ok().and_then(|it| it.as_string())));
        });
    }
}

fn show_waiting(matches: Res<Matches>, players: Res<Players>, server: Res<Server>) {
    let player = players.on(&server).filter(|_| matches.due() > 0 || matches.awaits_others(None));
    let list = player.map(|_| format!("{}{API}/matches", server.address()));
    page::show_waiting(matches.due(), list, player.map(|player| player.token.secret()));
}

fn follow_screens(screens: Res<Screens>) {
    page::set_depth(screens.depth());
}

fn tint(background: Res<ClearColor>) {
    page::tint(&background.to_srgba().to_hex());
}
