fn main() -> bevy::app::AppExit {
    tile_rotation::run()
}
