#!/usr/bin/env bash
# Installs the Gradle build on the running emulator, and waits for the game to report a board.
set -euo pipefail
out=dist/emulator
mkdir -p $out
trap 'adb exec-out screencap -p > $out/screen.png' EXIT

id=$(sed -n 's/^applicationId=//p' android/gradle.properties)
adb install android/app/build/outputs/apk/debug/app-debug.apk
adb shell am start -W -n "$id/app.tilerotation.game.GameActivity" --ez report true

for _ in $(seq 60); do
    adb logcat -d > $out/log.txt
    if grep board_rect $out/log.txt; then exit 0; fi
    sleep 3
done
echo "The game reported no board: see $out/log.txt" >&2
exit 1
