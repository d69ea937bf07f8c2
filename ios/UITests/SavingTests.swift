// The real app in a simulator. `scripts/run-ios --test` runs this, on a fresh install.

import XCTest

final class SavingTests: XCTestCase {
    @MainActor func testADigitIsStillThereAfterTheAppIsKilled() {
        continueAfterFailure = false
        let app = XCUIApplication()
        app.launchArguments = ["-AppleLanguages", "(en)"]
        app.launch()
        waitFor(app.buttons["play"]).tap()
        waitFor(app.buttons["cell_0"])
        if app.buttons["skip_tour"].exists { app.buttons["skip_tour"].tap() }

        let isEmpty = NSPredicate(
            format: "identifier BEGINSWITH 'cell_' AND label BEGINSWITH 'empty'")
        let cell = waitFor(app.buttons.matching(isEmpty).firstMatch).identifier
        let holdsFive = NSPredicate(format: "identifier == %@ AND label BEGINSWITH '5, '", cell)
        app.buttons[cell].tap()
        waitFor(app.buttons["digit_5"]).tap()
        waitFor(app.buttons.matching(holdsFive).firstMatch)

        app.terminate()
        app.launch()
        waitFor(app.buttons["continue"]).tap()
        waitFor(app.buttons.matching(holdsFive).firstMatch)

        let picture = XCTAttachment(screenshot: app.screenshot())
        picture.lifetime = .keepAlways
        add(picture)
    }
}

extension XCTestCase {
    /// Also waits out the moment in which the core drops a tap on something new.
    @MainActor @discardableResult func waitFor(_ element: XCUIElement) -> XCUIElement {
        XCTAssertTrue(element.waitForExistence(timeout: 60), "\(element) did not appear")
        Thread.sleep(forTimeInterval: 0.6)
        return element
    }
}
