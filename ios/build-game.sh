#!/bin/bash
# Xcode's script phase: builds the game with cargo, makes it the app's executable, and adds its notices.
set -euo pipefail
cd "$SRCROOT/.."

fail() {
    echo "error: $1" >&2
    exit 1
}

case "$PLATFORM_NAME $ARCHS" in
    "iphoneos arm64") target=aarch64-apple-ios ;;
    "iphonesimulator arm64") target=aarch64-apple-ios-sim ;;
    "iphonesimulator x86_64") target=x86_64-apple-ios ;;
    *) fail "no Rust target for $PLATFORM_NAME with ARCHS=$ARCHS" ;;
esac
case "$CARGO_PROFILE" in
    small) dist=dist draft= ;;
    draft) dist=dist/draft draft=--draft ;;
    *) fail "CARGO_PROFILE is $CARGO_PROFILE, and not small or draft" ;;
esac

# Xcode's PATH lacks the user's own tools. Homebrew keeps rustup's cargo out of its own bin.
tools="${CARGO_HOME:-$HOME/.cargo}/bin:/opt/homebrew/opt/rustup/bin:/usr/local/opt/rustup/bin"
tools="$tools:/opt/homebrew/bin:/usr/local/bin:/usr/bin:/bin"
PATH="$tools" command -v cargo >/dev/null ||
    fail "cargo is not in $tools. Install rustup, or add CARGO_HOME and RUSTUP_HOME to the build settings"

# Xcode's environment points every compiler at the phone, and cargo builds for this Mac too.
kept=("PATH=$tools")
for name in HOME CARGO_HOME RUSTUP_HOME XDG_CACHE_HOME DEVELOPER_DIR IPHONEOS_DEPLOYMENT_TARGET \
    TILE_ROTATION_SERVER TILE_ROTATION_HOST TILE_ROTATION_SITE; do
    if [ -n "${!name:-}" ]; then kept+=("$name=${!name}"); fi
done

env -i "${kept[@]}" cargo xtask ios-prepare --target "$target" \
    --into "$TARGET_BUILD_DIR/$UNLOCALIZED_RESOURCES_FOLDER_PATH"
env -i "${kept[@]}" cargo xtask ios --target "$target" ${draft:+"$draft"}

executable="$TARGET_BUILD_DIR/$EXECUTABLE_PATH"
mkdir -p "$(dirname "$executable")"
cp "$dist/ios/$target/tile-rotation" "$executable"
