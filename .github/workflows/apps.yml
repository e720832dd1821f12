# What .ci/run can't do without Google's and Apple's tools: build both apps, and start them.
name: Apps

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: apps-${{ github.ref }}
  cancel-in-progress: true

jobs:
  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        api: [26, 35]
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
        with:
          cache-directories: ~/.cache/tile-rotation
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: gradle/actions/setup-gradle@v5
        with:
          gradle-version: "9.7.1"
      - name: Build for the emulator
        run: gradle -p android -Pabi=x86_64 -Pdraft lintDebug assembleDebug
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - name: Start the app
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: ${{ matrix.api }}
          arch: x86_64
          target: google_apis
          script: bash .github/scripts/start-on-android.sh
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: android-${{ matrix.api }}
          path: dist/emulator

  bundle:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
        with:
          cache-directories: ~/.cache/tile-rotation
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: gradle/actions/setup-gradle@v5
        with:
          gradle-version: "9.7.1"
      - name: Build the store's bundle, unsigned
        run: gradle -p android bundleRelease
        env:
          TILE_ROTATION_SITE: https://tiles.example/play
      - name: Find the notices and the links in it
        run: |
          bundle=android/app/build/outputs/bundle/release/app-release.aab
          unzip -l $bundle base/assets/NOTICES.txt
          unzip -p $bundle base/manifest/AndroidManifest.xml | grep -ac tiles.example
      - uses: actions/upload-artifact@v4
        with:
          name: bundle
          path: android/app/build/outputs/bundle/release

  ios:
    runs-on: macos-26
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
      - name: Build for the simulator
        run: >-
          xcodebuild -project ios/TileRotation.xcodeproj -target TileRotation
          -configuration Debug -sdk iphonesimulator ARCHS=arm64 ONLY_ACTIVE_ARCH=NO build
      - name: Start the app
        run: bash .github/scripts/start-on-ios.sh
      - name: Build for a phone, unsigned
        run: >-
          xcodebuild -project ios/TileRotation.xcodeproj -target TileRotation
          -configuration Release -sdk iphoneos CODE_SIGNING_ALLOWED=NO build
      - name: Find the notices in it
        run: test -s ios/build/Release-iphoneos/TileRotation.app/NOTICES.txt
      - name: Check that only a site brings the entitlement for links
        run: |
          settings() { xcodebuild -project ios/TileRotation.xcodeproj -showBuildSettings "$@"; }
          settings | grep 'CODE_SIGN_ENTITLEMENTS = TileRotation/TileRotation.entitlements'
          settings TILE_ROTATION_SITE=https://tiles.example > with-site.txt
          grep 'CODE_SIGN_ENTITLEMENTS = TileRotation/Links.entitlements' with-site.txt
          grep 'TILE_ROTATION_HOST = tiles.example' with-site.txt
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: ios
          path: dist/simulator
