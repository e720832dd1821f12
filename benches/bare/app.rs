//! Bevy without the game, with the game's features and profile.

use bevy::{core_pipeline::tonemapping::Tonemapping, prelude::*, winit::WinitSettings};

/// Bevy takes a few frames to build its shaders, and says nothing when it has.
const FRAMES_BEFORE_SLEEP: u32 = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Bare {
    /// A window and a camera.
    Window,
    /// With one sprite and one label, which need the same shaders as the game.
    Sprite,
}

impl Bare {
    pub fn app(self, window: Window) -> App {
        let mut app = App::new();
        app.add_plugins(
            DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }),
        );
        app.world_mut().spawn((Camera2d, Msaa::Off, Tonemapping::None));
        if self == Self::Sprite {
            app.add_systems(Startup, spawn_sprite_and_label);
        }
        app.insert_resource(WinitSettings::continuous()).add_systems(Update, fall_asleep);
        app
    }
}

fn spawn_sprite_and_label(mut commands: Commands, mut fonts: ResMut<Assets<Font>>) {
    let font = Font::from_bytes(include_bytes!("../../assets/font/Manrope-Medium.ttf").to_vec());
    let font = TextFont { font: fonts.add(font).into(), ..default() };
    commands.spawn(Sprite::from_color(Color::WHITE, Vec2::splat(300.0)));
    commands.spawn((Text::new("Bevy"), font));
}

fn fall_asleep(mut winit: ResMut<WinitSettings>, mut frames: Local<u32>) {
    *frames += 1;
    if *frames == FRAMES_BEFORE_SLEEP {
        *winit = WinitSettings::desktop_app();
    }
}
