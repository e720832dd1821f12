//! The scene life cycle, which winit lacks: its window shows only once it is given a scene.

use std::{cell::RefCell, sync::OnceLock};

use bevy::{ecs::system::NonSendMarker, prelude::*};
use objc2::{ClassType, MainThreadMarker, MainThreadOnly, Message, define_class, rc::Retained};
use objc2_foundation::{NSObjectProtocol, NSSet, NSURL, NSUserActivity};
use objc2_ui_kit::{
    UIAccessibilityIsReduceMotionEnabled, UICoordinateSpace, UIFontMetrics, UIOpenURLContext,
    UIResponder, UIScene, UISceneConnectionOptions, UISceneDelegate, UISceneSession,
    UITraitEnvironment, UIUserInterfaceStyle, UIView, UIWindow, UIWindowScene,
    UIWindowSceneDelegate,
};
use raw_window_handle::RawWindowHandle;

use super::{no_graphics, on_main_thread};
use crate::{
    app::hosts::{
        inbox::{Deliver, Inbox},
        phone::new_window,
    },
    base::platform::{SafeArea, SystemLook},
};

/// The size of body text at the usual setting of Dynamic Type.
const BODY_POINTS: f64 = 17.0;

static INBOX: OnceLock<Inbox> = OnceLock::new();

// UIKit makes the one and winit the other, in either order.
thread_local! {
    static SCENE: RefCell<Option<Retained<UIWindowScene>>> = const { RefCell::new(None) };
    static VIEW: RefCell<Option<Retained<UIView>>> = const { RefCell::new(None) };
}

pub(super) fn plugin(app: &mut App) {
    INBOX.get_or_init(|| app.world().resource::<Inbox>().clone());
    register_delegate();
    new_window::observe(app, keep_view);
    app.add_systems(First, read_surroundings.before(Deliver));
}

/// Info.plist names the class, so it must exist before UIKit starts.
pub(super) fn register_delegate() {
    SceneDelegate::class();
}

define_class!(
    // SAFETY: `UIResponder` asks nothing of subclasses, and there is no `Drop`.
    #[unsafe(super(UIResponder))]
    #[thread_kind = MainThreadOnly]
    #[name = "TileSceneDelegate"]
    struct SceneDelegate;

    unsafe impl NSObjectProtocol for SceneDelegate {}

    unsafe impl UISceneDelegate for SceneDelegate {
        #[unsafe(method(scene:willConnectToSession:options:))]
        fn connect(&self, scene: &UIScene, _: &UISceneSession, options: &UISceneConnectionOptions) {
            SCENE.set(scene.retain().downcast().ok());
            give_window_its_scene();
            no_graphics::show_if_due();
            // SAFETY: getters of these types. Their bindings take nil, which UIKit may give, for a bug.
            let links: Option<Retained<NSSet<UIOpenURLContext>>> =
                unsafe { objc2::msg_send![options, URLContexts] };
            let activities: Option<Retained<NSSet<NSUserActivity>>> =
                unsafe { objc2::msg_send![options, userActivities] };
            follow(links.and_then(|links| links.anyObject()).map(|link| link.URL()));
            follow(activities.and_then(|all| all.iter().find_map(|it| it.webpageURL())));
        }

        /// In case winit's view was in no window yet when the scene came.
        #[unsafe(method(sceneDidBecomeActive:))]
        fn become_active(&self, _: &UIScene) {
            give_window_its_scene();
        }

        /// A `tile-rotation://` link.
        #[unsafe(method(scene:openURLContexts:))]
        fn open(&self, _: &UIScene, links: &NSSet<UIOpenURLContext>) {
            follow(links.anyObject().map(|link| link.URL()));
        }

        /// A Universal Link.
        #[unsafe(method(scene:continueUserActivity:))]
        fn continue_activity(&self, _: &UIScene, activity: &NSUserActivity) {
            follow(activity.webpageURL());
        }
    }

    unsafe impl UIWindowSceneDelegate for SceneDelegate {}
);

fn follow(link: Option<Retained<NSURL>>) {
    if let (Some(link), Some(inbox)) = (link.and_then(|link| link.absoluteString()), INBOX.get()) {
        inbox.open_link(link.to_string());
    }
}

pub(super) fn current() -> Option<Retained<UIWindowScene>> {
    SCENE.with_borrow(Clone::clone)
}

pub(super) fn view() -> Option<Retained<UIView>> {
    VIEW.with_borrow(Clone::clone)
}

pub(super) fn window() -> Option<Retained<UIWindow>> {
    view()?.window()
}

/// Asks for a frame from outside one.
pub(super) fn wake() {
    VIEW.with_borrow(|view| view.iter().for_each(|view| view.setNeedsDisplay()));
}

fn keep_view(handle: RawWindowHandle) {
    if let (RawWindowHandle::UiKit(handle), Some(_)) = (handle, MainThreadMarker::new()) {
        // SAFETY: winit has just made this view, and this is the main thread.
        VIEW.set(Some(unsafe { handle.ui_view.cast::<UIView>().as_ref() }.retain()));
        on_main_thread(|_| give_window_its_scene());
    }
}

fn give_window_its_scene() {
    let Some((window, scene)) = window().zip(current()) else { return };
    if window.windowScene().as_ref() != Some(&scene) || window.isHidden() {
        window.setWindowScene(Some(&scene));
        // Winit took the screen's size, but on an iPad the scene may be smaller.
        #[expect(deprecated, reason = "what replaces it needs iOS 26")]
        window.setFrame(scene.coordinateSpace().bounds());
        window.makeKeyAndVisible();
    }
    wake();
}

/// A change to any of these lays the view out again or reactivates the app, and so draws a frame.
fn read_surroundings(_: NonSendMarker, inbox: Res<Inbox>) {
    let Some(window) = window() else { return };
    let insets = window.safeAreaInsets();
    let [top, right, bottom, left] =
        [insets.top, insets.right, insets.bottom, insets.left].map(|points| points as f32);
    // SAFETY: `VIEW` is only ever set on the main thread, so this is it.
    let style = unsafe { window.traitCollection().userInterfaceStyle() };
    inbox.describe(
        SafeArea { top, right, bottom, left },
        SystemLook {
            dark: style == UIUserInterfaceStyle::Dark,
            text_scale: (UIFontMetrics::defaultMetrics().scaledValueForValue(BODY_POINTS)
                / BODY_POINTS) as f32,
            reduced_motion: UIAccessibilityIsReduceMotionEnabled(),
        },
    );
}
