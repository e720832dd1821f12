//! Game Center. The bindings have its view controllers for macOS only, so those go by name.

use std::{cell::RefCell, sync::Mutex};

use block2::RcBlock;
use objc2::{
    MainThreadMarker, MainThreadOnly, class, define_class, msg_send,
    rc::{Allocated, Retained},
};
use objc2_foundation::{NSArray, NSError, NSObject, NSString};
use objc2_game_kit::{
    GKErrorCode, GKLeaderboard, GKLeaderboardPlayerScope, GKLeaderboardTimeScope, GKLocalPlayer,
};
use objc2_ui_kit::UIViewController;

use super::{on_main_thread, sheets};
use crate::{
    app::hosts::system_boards::{self, Account, Done, Fault, Service},
    base::prelude::*,
    features::leaderboard::Availability,
};

thread_local! {
    /// GameKit offers this at launch. It is kept until the player asks for the leaderboards.
    static SIGN_IN_SCREEN: RefCell<Option<Retained<UIViewController>>> = const { RefCell::new(None) };
    static SIGNING_IN: RefCell<Option<Done<bool>>> = const { RefCell::new(None) };
    /// The leaderboard screen doesn't keep its delegate alive.
    static CLOSER: RefCell<Option<Retained<Closer>>> = const { RefCell::new(None) };
}

pub(super) fn plugin(app: &mut App) {
    system_boards::add(app, GameCenter);
}

struct GameCenter;

impl Service for GameCenter {
    const ID: &'static str = "game-center";
    const TITLE: &'static str = "Game Center";

    fn how_to_sign_in() -> Phrase {
        msg!("game-center-sign-in")
    }

    fn watch(&self, account: Account) {
        on_main_thread(move |_| {
            let handler =
                RcBlock::new(move |screen: *mut UIViewController, error: *mut NSError| {
                    // SAFETY: GameKit passes each as nil or a live object, on the main thread.
                    let (screen, error) = unsafe { (Retained::retain(screen), error.as_ref()) };
                    on_authentication(&account, screen, error);
                });
            // SAFETY: the block has the type that the property has on iOS, and is copied.
            unsafe { msg_send![&GKLocalPlayer::localPlayer(), setAuthenticateHandler: &*handler] }
        });
    }

    fn sign_in(&self, done: Done<bool>) {
        on_main_thread(move |_| {
            let Some(screen) = SIGN_IN_SCREEN.take() else { return done(is_signed_in()) };
            sheets::present(screen.clone(), move |is_shown| {
                if is_shown {
                    return SIGNING_IN.set(Some(done));
                }
                SIGN_IN_SCREEN.set(Some(screen));
                done(is_signed_in());
            });
        });
    }

    fn submit(&self, board: &str, score: u32, done: Done<Result<(), Fault>>) {
        let done = Mutex::new(Some(done));
        let handler = RcBlock::new(move |error: *mut NSError| {
            // SAFETY: GameKit passes nil or a live error.
            let outcome = unsafe { error.as_ref() }.map_or(Ok(()), |error| Err(fault(error)));
            if let Some(done) = done.lock().ok().and_then(|mut done| done.take()) {
                done(outcome);
            }
        });
        let boards = NSArray::from_retained_slice(&[NSString::from_str(board)]);
        // SAFETY: what the block holds may be used on any thread.
        unsafe {
            GKLeaderboard::submitScore_context_player_leaderboardIDs_completionHandler(
                score as isize,
                0,
                &GKLocalPlayer::localPlayer(),
                &boards,
                &handler,
            );
        }
    }

    fn show(&self, board: &str, done: Done<Result<(), Fault>>) {
        let board = board.to_owned();
        on_main_thread(move |main| {
            if !is_signed_in() {
                return done(Err(Fault::SignedOut));
            }
            // GameKit says that the player has signed in while its sheet is still closing.
            sheets::present(leaderboard_screen(main, &board), move |is_shown| {
                done(is_shown.then_some(()).ok_or(Fault::Other(msg!("store-busy"))));
            });
        });
    }
}

/// GameKit calls this at launch, after its sign-in screen, and on each return to the app.
fn on_authentication(
    account: &Account,
    screen: Option<Retained<UIViewController>>,
    error: Option<&NSError>,
) {
    SIGN_IN_SCREEN.set(screen);
    if let Some(done) = SIGNING_IN.take() {
        done(is_signed_in());
    }
    if error.is_some_and(|error| error.code() == GKErrorCode::NotSupported.0) {
        account.set(Availability::Unavailable);
    } else {
        account.set_signed_in(is_signed_in());
    }
}

fn is_signed_in() -> bool {
    // SAFETY: plain getters of a singleton.
    unsafe { GKLocalPlayer::localPlayer().isAuthenticated() }
}

fn fault(error: &NSError) -> Fault {
    if is_signed_in() {
        Fault::Other(plain(error.localizedDescription()))
    } else {
        Fault::SignedOut
    }
}

fn leaderboard_screen(main: MainThreadMarker, board: &str) -> Retained<UIViewController> {
    // SAFETY: the selectors and types are GameKit's since iOS 14, and `CLOSER` keeps the delegate.
    unsafe {
        let screen: Allocated<UIViewController> =
            msg_send![class!(GKGameCenterViewController), alloc];
        let screen: Retained<UIViewController> = msg_send![
            screen,
            initWithLeaderboardID: &*NSString::from_str(board),
            playerScope: GKLeaderboardPlayerScope::Global,
            timeScope: GKLeaderboardTimeScope::AllTime,
        ];
        CLOSER.with_borrow_mut(|closer| {
            let closer = closer.get_or_insert_with(|| msg_send![Closer::alloc(main), init]);
            let () = msg_send![&screen, setGameCenterDelegate: &**closer];
        });
        screen
    }
}

define_class!(
    // SAFETY: `NSObject` asks nothing of subclasses, and there is no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    #[name = "TileGameCenterCloser"]
    struct Closer;

    impl Closer {
        #[unsafe(method(gameCenterViewControllerDidFinish:))]
        fn finish(&self, screen: &UIViewController) {
            screen.dismissViewControllerAnimated_completion(true, None);
        }
    }
);
