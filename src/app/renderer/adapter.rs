//! Vulkan where there is a driver for it, and otherwise OpenGL ES. Metal on iOS.
//!
//! Bevy would panic without a GPU. It would also open both at once and tell neither of the display.
//! Then OpenGL can't draw in an X11 window, nor in an Android window, which Vulkan's surface has
//! already taken.

use std::{error::Error, sync::Arc};

use bevy::{
    prelude::*,
    render::{
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{Backends, RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{DeviceDescriptor, Instance, InstanceDescriptor, RequestAdapterOptions};

/// What the game needs, and the backends in the order in which they are tried.
const WANTED: (&str, &[(&str, Backends)]) = if cfg!(target_os = "ios") {
    ("Metal", &[("Metal", Backends::METAL)])
} else {
    ("Vulkan or OpenGL ES 3.0", &[("Vulkan", Backends::VULKAN), ("OpenGL", Backends::GL)])
};

pub(super) fn open(world: &World, settings: &WgpuSettings) -> Result<RenderCreation, String> {
    let allowed = settings.backends.unwrap_or(Backends::all());
    let ((needed, backends), mut faults) = (WANTED, Vec::new());
    for &(name, backend) in backends {
        match open_backend(backend & allowed, world, settings) {
            Ok(gpu) => return Ok(gpu),
            Err(fault) => faults.push(format!("\n{name}: {fault}")),
        }
    }
    Err(format!("the game needs a driver for {needed}.{}", faults.concat()))
}

fn open_backend(
    backends: Backends,
    world: &World,
    settings: &WgpuSettings,
) -> Result<RenderCreation, Box<dyn Error>> {
    let display = world.get_resource::<DisplayHandleWrapper>();
    let instance = Instance::new(InstanceDescriptor {
        backends,
        flags: settings.instance_flags,
        display: display.map(|display| Box::new(display.0.clone()) as _),
        ..InstanceDescriptor::new_without_display_handle()
    });
    let wanted = RequestAdapterOptions { power_preference: settings.power_preference, ..default() };
    let adapter = block_on(instance.request_adapter(&wanted))?;
    let most = settings.constrained_limits.as_ref().unwrap_or(&settings.limits);
    let (device, queue) = block_on(adapter.request_device(&DeviceDescriptor {
        required_features: settings.features,
        required_limits: adapter.limits().or_worse_values_from(most),
        memory_hints: settings.memory_hints.clone(),
        ..default()
    }))?;
    Ok(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
