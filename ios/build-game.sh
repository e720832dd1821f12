#!/bin/bash
# Xcode's script phase: builds the game with cargo, makes it the app's executable, and adds its notices.
set -euo pipefail
cd "$SRCROOT/.."

case "$PLATFORM_NAME $ARCHS" in
    "iphoneos arm64") target=aarch64-apple-ios ;;
    "iphonesimulator arm64") target=aarch64-apple-ios-sim ;;
    "iphonesimulator x86_64") target=x86_64-apple-ios ;;
    *) echo "error: no Rust target for $PLATFORM_NAME with ARCHS=$ARCHS" >&2 && exit 1 ;;
esac

# Xcode's environment points every compiler at the phone, and cargo builds for this Mac too.
# Nor does its PATH have the user's own tools.
outside_xcode() {
    env -i HOME="$HOME" DEVELOPER_DIR="$DEVELOPER_DIR" \
        PATH="$HOME/.cargo/bin:/opt/homebrew/bin:/usr/local/bin:/usr/bin:/bin" \
        IPHONEOS_DEPLOYMENT_TARGET="$IPHONEOS_DEPLOYMENT_TARGET" \
        ${TILE_ROTATION_SERVER:+"TILE_ROTATION_SERVER=$TILE_ROTATION_SERVER"} \
        ${TILE_ROTATION_HOST:+"TILE_ROTATION_HOST=$TILE_ROTATION_HOST"} \
        ${TILE_ROTATION_SITE:+"TILE_ROTATION_SITE=$TILE_ROTATION_SITE"} "$@"
}

outside_xcode cargo xtask ios-prepare --target "$target" \
    --into "$TARGET_BUILD_DIR/$UNLOCALIZED_RESOURCES_FOLDER_PATH"
outside_xcode rustup target add "$target"
outside_xcode cargo build --locked -p tile-rotation --bin tile-rotation \
    --target "$target" --profile "$CARGO_PROFILE" --target-dir target

executable="$TARGET_BUILD_DIR/$EXECUTABLE_PATH"
mkdir -p "$(dirname "$executable")"
cp "target/$target/$CARGO_PROFILE/tile-rotation" "$executable"
