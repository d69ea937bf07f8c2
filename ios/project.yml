# XcodeGen makes Samurai.xcodeproj and Info.plist from this. `scripts/run-ios --project` runs it.
name: Samurai

options:
  minimumXcodeGenVersion: 2.42.0
  deploymentTarget:
    iOS: "17.0"

# The version, the bundle identifier and the team: see scripts/run-ios --project.
configFiles:
  Debug: Generated/Settings.xcconfig
  Release: Generated/Settings.xcconfig

settings:
  base:
    SWIFT_VERSION: "6.0"

packages:
  SamuraiCore:
    path: SamuraiCore
  SamuraiKit:
    path: SamuraiKit

targets:
  Samurai:
    type: application
    platform: iOS
    sources:
      - App
      - Generated/Languages
      - { path: ../core/fonts, includes: ["*.ttf"], buildPhase: resources }
    dependencies:
      - package: SamuraiCore
      - package: SamuraiKit
    scheme:
      testTargets: [SamuraiUITests]
    settings:
      base:
        PRODUCT_BUNDLE_IDENTIFIER: $(SAMURAI_APP_ID)
        # SwiftUI on iOS 26 may call a view's closures off the main thread, and Swift 6's check of
        # that would end the app.
        OTHER_SWIFT_FLAGS: $(inherited) -disable-dynamic-actor-isolation
        ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME: AccentColor
        ASSETCATALOG_COMPILER_GENERATE_ASSET_SYMBOLS: NO
    info:
      path: Info.plist
      properties:
        CFBundleDisplayName: Samurai
        CFBundleShortVersionString: $(MARKETING_VERSION)
        CFBundleVersion: $(CURRENT_PROJECT_VERSION)
        # Settings offers the app's language even on a phone that lists only one.
        UIPrefersShowingLanguageSettings: true
        LSApplicationCategoryType: public.app-category.puzzle-games
        ITSAppUsesNonExemptEncryption: false
        # Lets the camera glide at 120 Hz on an iPhone.
        CADisableMinimumFrameDurationOnPhone: true
        # A trackpad's scrolling and pinching come as such, and not as made-up touches.
        UIApplicationSupportsIndirectInputEvents: true
        # Each language's own comes from `shell_camera_purpose`: see scripts/run-ios.
        NSCameraUsageDescription: To read a puzzle from a photo, on this device.
        UIAppFonts: [Inter-Regular.ttf, Inter-Medium.ttf, Inter-SemiBold.ttf]
        UILaunchScreen:
          UIColorName: Background
        # One session holds the saves, so there is one window.
        UIApplicationSceneManifest:
          UIApplicationSupportsMultipleScenes: false
        UISupportedInterfaceOrientations:
          - UIInterfaceOrientationPortrait
          - UIInterfaceOrientationPortraitUpsideDown
          - UIInterfaceOrientationLandscapeLeft
          - UIInterfaceOrientationLandscapeRight
        # Opening in place could make Samurai the app that Files opens every text file in.
        LSSupportsOpeningDocumentsInPlace: false
        CFBundleDocumentTypes:
          - CFBundleTypeName: Puzzle, saved game or backup
            CFBundleTypeRole: Viewer
            LSHandlerRank: Alternate
            LSItemContentTypes:
              - public.plain-text
              - public.delimited-values-text
              - public.json
              - com.adobe.pdf
              - public.image

  SamuraiUITests:
    type: bundle.ui-testing
    platform: iOS
    sources: [UITests]
    dependencies:
      - target: Samurai
    settings:
      base:
        PRODUCT_BUNDLE_IDENTIFIER: $(SAMURAI_APP_ID).uitests
        GENERATE_INFOPLIST_FILE: YES
