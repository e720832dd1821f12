//! The scene life cycle, which winit lacks: its window shows only once it is given a scene.

use std::{cell::RefCell, sync::OnceLock};

use bevy::{prelude::*, window::RawHandleWrapper};
use objc2::{ClassType, MainThreadMarker, MainThreadOnly, Message, define_class, rc::Retained};
use objc2_foundation::{NSObjectProtocol, NSSet};
use objc2_ui_kit::{
    UIAccessibilityIsReduceMotionEnabled, UICoordinateSpace, UIOpenURLContext, UIResponder,
    UIScene, UISceneConnectionOptions, UISceneDelegate, UISceneSession, UITraitEnvironment,
    UIUserInterfaceStyle, UIView, UIViewController, UIWindow, UIWindowScene, UIWindowSceneDelegate,
};
use raw_window_handle::RawWindowHandle;

use super::on_main_thread;
use crate::platform::{
    Notice, SafeArea, SystemLook,
    inbox::{Deliver, Inbox},
};

static INBOX: OnceLock<Inbox> = OnceLock::new();

// UIKit makes the one and winit the other, in either order.
thread_local! {
    static SCENE: RefCell<Option<Retained<UIWindowScene>>> = const { RefCell::new(None) };
    static WINDOW: RefCell<Option<Retained<UIWindow>>> = const { RefCell::new(None) };
}

pub(super) fn plugin(app: &mut App) {
    INBOX.get_or_init(|| app.world().resource::<Inbox>().clone());
    // Registers the class, which Info.plist names.
    SceneDelegate::class();
    app.add_systems(First, (find_window, look_around).chain().before(Deliver));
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
            // SAFETY: a getter of this type. Its binding takes nil, which UIKit may give, for a bug.
            let links: Option<Retained<NSSet<UIOpenURLContext>>> =
                unsafe { objc2::msg_send![options, URLContexts] };
            if let Some(links) = links {
                follow(&links);
            }
        }

        #[unsafe(method(scene:openURLContexts:))]
        fn open(&self, _: &UIScene, links: &NSSet<UIOpenURLContext>) {
            follow(links);
        }
    }

    unsafe impl UIWindowSceneDelegate for SceneDelegate {}
);

fn follow(links: &NSSet<UIOpenURLContext>) {
    let link = links.anyObject().and_then(|context| context.URL().absoluteString());
    if let (Some(link), Some(inbox)) = (link, INBOX.get()) {
        inbox.send(Notice::Received(link.to_string()));
    }
}

fn window() -> Option<Retained<UIWindow>> {
    WINDOW.with_borrow(Clone::clone)
}

fn find_window(handle: Single<&RawHandleWrapper>) {
    let RawWindowHandle::UiKit(handle) = handle.get_window_handle() else { return };
    if window().is_none() && MainThreadMarker::new().is_some() {
        // SAFETY: the wrapper keeps winit's view alive, and this is the main thread.
        let view = unsafe { handle.ui_view.cast::<UIView>().as_ref() };
        WINDOW.set(view.window());
        on_main_thread(|_| give_window_its_scene());
    }
}

fn give_window_its_scene() {
    if let (Some(window), Some(scene)) = (window(), SCENE.with_borrow(Clone::clone)) {
        window.setWindowScene(Some(&scene));
        // Winit took the screen's size, but on an iPad the scene may be smaller.
        #[expect(deprecated, reason = "what replaces it needs iOS 26")]
        window.setFrame(scene.coordinateSpace().bounds());
        window.makeKeyAndVisible();
    }
}

/// A change to any of these lays the view out again or reactivates the app, and so draws a frame.
fn look_around(inbox: Res<Inbox>) {
    let Some(window) = window() else { return };
    let insets = window.safeAreaInsets();
    let [top, right, bottom, left] =
        [insets.top, insets.right, insets.bottom, insets.left].map(|points| points as f32);
    // SAFETY: `WINDOW` is only ever set on the main thread, so this is it.
    let style = unsafe { window.traitCollection().userInterfaceStyle() };
    inbox.describe(
        SafeArea { top, right, bottom, left },
        SystemLook {
            dark: style == UIUserInterfaceStyle::Dark,
            reduced_motion: UIAccessibilityIsReduceMotionEnabled(),
        },
    );
}

/// Shows one of the system's screens over the game, unless another is there already.
pub(super) fn present(screen: &UIViewController) -> bool {
    let Some(window) = window() else { return false };
    let root = window.rootViewController();
    let Some(root) = root.filter(|root| root.presentedViewController().is_none()) else {
        return false;
    };
    // On an iPad a share sheet is a popover, which throws unless it is told where to stand.
    if let Some(popover) = screen.popoverPresentationController() {
        popover.setSourceView(Some(&window));
        popover.setSourceRect(window.bounds());
        popover.setPermittedArrowDirections(objc2_ui_kit::UIPopoverArrowDirection::empty());
    }
    root.presentViewController_animated_completion(screen, true, None);
    true
}
