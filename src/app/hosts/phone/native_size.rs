//! Keeps Bevy's window the size of the system's. Winit says nothing of a resize that comes while
//! the activity is paused, nor of a new surface's size.

use bevy::{prelude::*, window::WindowResized};

/// Takes the native window's size in physical pixels, if there is such a window.
pub(in crate::app::hosts) fn follow(
    In(native): In<Option<UVec2>>,
    window: Single<(Entity, &mut Window)>,
    mut resizes: MessageWriter<WindowResized>,
) {
    let (entity, mut window) = window.into_inner();
    if let Some(size) = native.filter(|it| it.min_element() > 0 && *it != window.physical_size()) {
        window.resolution.set_physical_resolution(size.x, size.y);
        resizes.write(WindowResized {
            window: entity,
            width: window.width(),
            height: window.height(),
        });
    }
}

#[test]
fn a_size_that_no_event_told_of_is_taken_and_announced_once() {
    let mut app = App::new();
    let resolution =
        bevy::window::WindowResolution::new(1080, 2400).with_scale_factor_override(3.0);
    let window = app.world_mut().spawn(Window { resolution, ..default() }).id();
    let world = app.add_message::<WindowResized>().world_mut();
    let turned = UVec2::new(2400, 1080);
    for native in [None, Some(UVec2::ZERO), Some(turned.yx()), Some(turned), Some(turned), None] {
        world.run_system_cached_with(follow, native).unwrap();
    }
    let resizes: Vec<_> = world.resource_mut::<Messages<WindowResized>>().drain().collect();
    assert_eq!(resizes, [WindowResized { window, width: 800.0, height: 360.0 }]);
    assert_eq!(world.get::<Window>(window).unwrap().physical_size(), turned);
}
