name: iOS

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  simulator:
    name: Tap a digit in, kill the app and find it again (${{ matrix.name }})
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: "iOS 17, Xcode 16", runner: macos-15, simulator: Oldest, download: "17.5" }
          # The App Store wants its screenshots from the largest displays.
          - { name: "iPadOS 26", runner: macos-26, simulator: "iPad Pro 13" }
          - { name: "iOS 27", runner: xcode-27, simulator: "iPhone 17 Pro Max" }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 75
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - run: brew install xcodegen
      - name: Fetch the oldest system, which no runner has
        if: matrix.download
        env:
          VERSION: ${{ matrix.download }}
        run: |
          xcrun simctl list >/dev/null
          xcodebuild -downloadPlatform iOS -buildVersion "$VERSION"
          xcrun simctl create Oldest "iPhone SE (3rd generation)" \
            "com.apple.CoreSimulator.SimRuntime.iOS-${VERSION/./-}"
      - run: scripts/run-ios --test "${{ matrix.simulator }}"
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: test-on-${{ matrix.runner }}
          path: target/ios/test.xcresult

  archive:
    name: Archive for a device, unsigned, and test the model on Apple's Foundation
    runs-on: macos-26
    timeout-minutes: 60
    env:
      SAMURAI_APP_ID: ${{ vars.SAMURAI_APP_ID }}
      SAMURAI_SITE: ${{ vars.SAMURAI_SITE }}
      SAMURAI_BUILD: ${{ github.run_number }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - run: brew install xcodegen
      - run: scripts/run-ios --project
      - name: Archive
        run: >-
          xcodebuild archive -quiet -project ios/Samurai.xcodeproj -scheme Samurai
          -destination generic/platform=iOS -archivePath target/ios/archive/Samurai.xcarchive
          CODE_SIGNING_ALLOWED=NO
      - name: Check its version and its languages
        run: |
          app=target/ios/archive/Samurai.xcarchive/Products/Applications/Samurai.app
          version=$(plutil -extract CFBundleShortVersionString raw "$app/Info.plist")
          grep -Fx "version = \"$version\"" Cargo.toml
          source scripts/toolchains.sh
          for tag in $(languages); do test -d "$app/$tag.lproj"; done
      - uses: actions/upload-artifact@v7
        with:
          name: samurai-archive
          path: target/ios/archive
          if-no-files-found: error
      - run: scripts/test ios
