//! Hears of a window as winit makes it.
//!
//! A system would come too late on iOS. After its first update Bevy runs none until a redraw, and
//! a window gets no redraw until it has been given its scene.

use bevy::{prelude::*, window::RawHandleWrapper};
use raw_window_handle::RawWindowHandle;

pub(in crate::app::hosts) fn observe(
    app: &mut App,
    on_made: impl Fn(RawWindowHandle) + Send + Sync + 'static,
) {
    app.add_observer(move |made: On<Add, RawHandleWrapper>, windows: Query<&RawHandleWrapper>| {
        if let Ok(window) = windows.get(made.entity) {
            on_made(window.get_window_handle());
        }
    });
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use bevy::{ecs::system::SystemState, window::WindowWrapper};
    use raw_window_handle::*;

    use super::*;

    struct NumberedWindow;

    const HANDLE: fn() -> RawWindowHandle = || WebWindowHandle::new(7).into();

    impl HasWindowHandle for NumberedWindow {
        #[expect(unsafe_code, reason = "a handle has no safe constructor")]
        fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
            // SAFETY: it is a number, and holds no pointer.
            Ok(unsafe { WindowHandle::borrow_raw(HANDLE()) })
        }
    }

    impl HasDisplayHandle for NumberedWindow {
        fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
            Ok(DisplayHandle::web())
        }
    }

    #[test]
    fn the_window_is_heard_of_with_no_update() {
        let (mut app, (sender, heard)) = (App::new(), mpsc::channel());
        observe(&mut app, move |handle| sender.send(format!("{handle:?}")).unwrap());
        let world = app.world_mut();
        let window = world.spawn(Window::default()).id();
        assert!(heard.try_recv().is_err());

        // As `bevy_winit` does it when the app is resumed.
        let handle = RawHandleWrapper::new(&WindowWrapper::new(NumberedWindow)).unwrap();
        let mut commands = SystemState::<Commands>::new(world);
        commands.get_mut(world).unwrap().entity(window).insert(handle);
        commands.apply(world);
        assert_eq!(heard.try_iter().collect::<Vec<_>>(), [format!("{:?}", HANDLE())]);
    }
}
