// The App Store's screenshots of pages, which must show the app's own controls. They are attached
// to the test's result.

import XCTest

final class StoreScreenshots: XCTestCase {
    @MainActor func testTheStartScreenAndTheSchoolShowInEachLanguage() {
        for locale in ["en-US", "de-DE", "es-ES", "fr-FR", "ja"] {
            let app = XCUIApplication()
            app.launchArguments = ["-AppleLanguages", "(\(locale))"]
            app.launch()
            waitFor(app.buttons["play"])
            keep(app, as: "\(locale)-4")
            waitFor(app.buttons["school"]).tap()
            let isLesson = NSPredicate(format: "identifier BEGINSWITH 'lesson_'")
            waitFor(app.buttons.matching(isLesson).firstMatch)
            keep(app, as: "\(locale)-5")
            app.terminate()
        }
    }

    @MainActor private func keep(_ app: XCUIApplication, as name: String) {
        let picture = XCTAttachment(screenshot: app.screenshot())
        picture.name = name
        picture.lifetime = .keepAlways
        add(picture)
    }
}
