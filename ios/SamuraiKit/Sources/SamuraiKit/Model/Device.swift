// What the game asks of the system.

import Foundation
import SamuraiCore

/// The system's side of the core's effects: UIKit in the app, a recorder in the tests.
@MainActor
public protocol Device: AnyObject, Sendable {
    /// The player's language tags, best first.
    var languages: [String] { get }
    /// The clipboard's text or link, which may be empty. Nil if the player did not allow reading it.
    var clipboardText: String? { get }

    func play(_ sound: Sound)
    func play(_ haptic: Haptic)
    /// Has VoiceOver say something.
    func announce(_ text: String)
    /// Sends VoiceOver to the top of a new screen.
    func announceNewScreen()
    func keepScreenOn(_ isOn: Bool)
    /// Puts these on the menu of the app's icon.
    func offer(_ shortcuts: [(shortcut: Shortcut, title: String)])
    /// Calls back with a picture's file, unless the player cancels. Returns whether it could ask.
    func askForPicture(fromCamera: Bool, then take: @escaping @MainActor (Data) -> Void) -> Bool
    /// Gives a picture, or each page of a PDF in turn, and nothing for a damaged file. It blocks.
    nonisolated func decode(_ file: Data, each read: (Pixels) -> Void)
    func share(_ text: String)
    /// Lets the player put a copy of the file somewhere.
    func export(_ file: URL)
    func print(_ pdf: Data, named name: String, on paper: Paper)
}
