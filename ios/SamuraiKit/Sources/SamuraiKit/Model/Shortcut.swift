// What a long press on the app's icon offers.

import SamuraiCore

public enum Shortcut: String, CaseIterable, Sendable {
    case `continue`, daily

    var title: Words {
        switch self {
        case .continue: .continueShortcut
        case .daily: .dailyShortcut
        }
    }

    var input: Input {
        switch self {
        case .continue: .continue
        case .daily: .daily
        }
    }
}

extension Launch {
    public func follow(_ shortcut: Shortcut) {
        start()
        game?.inForeground { $0.send(shortcut.input) }
    }
}
