// The game's typeface. The system's fonts supply the scripts that it lacks.

import SamuraiKit
import SwiftUI

extension Font {
    /// At the size of one of the system's styles, and growing with it.
    static func game(_ style: TextStyle, _ face: Typeface = .regular) -> Font {
        let sizes: [TextStyle: CGFloat] = [
            .title: 28, .title2: 22, .callout: 16, .subheadline: 15, .footnote: 13,
        ]
        return .custom(face.rawValue, size: sizes[style] ?? 17, relativeTo: style)
    }

    /// For the core's sizes, which hold the player's text size already.
    static func game(fixedSize: Double, _ face: Typeface = .regular) -> Font {
        .custom(face.rawValue, fixedSize: CGFloat(fixedSize))
    }
}
