// A hardware keyboard's keys, in the core's terms. The core reads the layout.

import SamuraiCore

public struct Keystroke: Equatable, Sendable {
    private static let named: [Int: String] = [
        0x28: "Enter", 0x29: "Escape", 0x2A: "Backspace", 0x2B: "Tab", 0x4C: "Delete",
        0x4F: "ArrowRight", 0x50: "ArrowLeft", 0x51: "ArrowDown", 0x52: "ArrowUp", 0x58: "Enter",
    ]

    let key: String
    let modifiers: Modifiers
    private(set) var code = ""

    /// - Parameters:
    ///   - key: What it types, or its name, as in `Input.keyDown`.
    ///   - modifiers: The keys that are held.
    public init(_ key: String, _ modifiers: Modifiers = Modifiers()) {
        self.key = key
        self.modifiers = modifiers
    }

    /// Fails for a key that types nothing, such as Shift alone.
    ///
    /// - Parameters:
    ///   - usage: The key's place on the keyboard, as a USB HID usage.
    ///   - typed: What UIKit says that it types.
    ///   - unmodified: What it would type with no key held.
    ///   - modifiers: The keys that are held.
    public init?(usage: Int, typed: String, unmodified: String, modifiers: Modifiers = Modifiers())
    {
        // Most iPad keyboards have no Escape key. UIKit gives Command-full stop its name.
        if unmodified == "UIKeyInputEscape" {
            self.init("Escape")
            return
        }
        let text = modifiers.command || modifiers.alt ? unmodified : typed
        guard let key = Self.named[usage] ?? (text.count == 1 ? text : nil) else { return nil }
        self.init(key, modifiers)
        switch usage {
        case 0x04...0x1D: code = "Key\(UnicodeScalar(UInt8(ascii: "A") + UInt8(usage - 0x04)))"
        case 0x1E...0x27: code = "Digit\((usage - 0x1D) % 10)"
        default: break
        }
    }
}
