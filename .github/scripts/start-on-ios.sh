#!/usr/bin/env bash
# Installs the Xcode build on a simulated iPhone, and waits for the game to report a board.
set -euo pipefail
out=dist/simulator
mkdir -p $out

phone=$(xcrun simctl list devices available --json |
    jq -r '[.devices[][] | select(.name | startswith("iPhone"))] | last | .udid')
xcrun simctl bootstatus "$phone" -b
trap 'xcrun simctl io "$phone" screenshot $out/screen.png' EXIT

app=ios/build/Debug-iphonesimulator/TileRotation.app
id=$(plutil -extract CFBundleIdentifier raw $app/Info.plist)
xcrun simctl install "$phone" $app
xcrun simctl launch --console-pty "$phone" "$id" --report > $out/log.txt 2>&1 &

for _ in $(seq 60); do
    sleep 3
    if grep board_rect $out/log.txt; then exit 0; fi
done
echo "The game reported no board: see $out/log.txt" >&2
exit 1
