name: Android

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    name: Build the trial APK, and the release if there is a key
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: gradle

      - name: Build
        env:
          SAMURAI_SITE: ${{ vars.SAMURAI_SITE }}
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          ORG_GRADLE_PROJECT_samuraiKeystorePassword: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ORG_GRADLE_PROJECT_samuraiKeyAlias: ${{ secrets.ANDROID_KEY_ALIAS }}
          ORG_GRADLE_PROJECT_samuraiKeyPassword: ${{ secrets.ANDROID_KEY_PASSWORD }}
          ORG_GRADLE_PROJECT_samuraiApplicationId: ${{ vars.ANDROID_APPLICATION_ID }}
        run: |
          tasks=(assembleTrial)
          if [[ $KEYSTORE ]]; then
            base64 --decode <<<"$KEYSTORE" >"$RUNNER_TEMP/keystore"
            export ORG_GRADLE_PROJECT_samuraiKeystore=$RUNNER_TEMP/keystore
            tasks+=(assembleRelease bundleRelease)
          fi
          scripts/run-android "${tasks[@]}"
      - uses: actions/upload-artifact@v6
        with:
          name: samurai-trial
          path: android/app/build/outputs/apk/trial
          if-no-files-found: error
      - uses: actions/upload-artifact@v6
        with:
          name: samurai-release
          path: |
            android/app/build/outputs/apk/release/app-release.apk
            android/app/build/outputs/bundle/release/app-release.aab
          if-no-files-found: ignore

  play:
    name: Play on API ${{ matrix.api }}
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - { api: 30, image: default }
          - { api: 36, image: google_apis_ps16k } # With pages of 16 KB.
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: samurai-trial
          path: apk
      - name: Make room for the emulator's 7 GB of user data
        run: sudo rm -rf /usr/share/dotnet /usr/local/.ghcup /usr/share/swift "$ANDROID_HOME/ndk"
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - name: Tap a digit in, kill the app, and find the digit again
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: ${{ matrix.api }}
          target: ${{ matrix.image }}
          arch: x86_64
          profile: pixel_6
          script: scripts/run-android --test apk/app-trial.apk
