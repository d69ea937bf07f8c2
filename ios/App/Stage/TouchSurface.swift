// Covers the window: raw touches go to the core, and the core's nodes go to VoiceOver.

import SamuraiCore
import SamuraiKit
import SwiftUI
import UIKit

struct TouchSurface: UIViewRepresentable {
    let game: GameModel
    let nodesVersion: Int

    func makeUIView(context: Context) -> TouchView {
        let view = TouchView()
        view.game = game
        view.isMultipleTouchEnabled = true
        view.trackpad = Trackpad(view: view, game: game)
        return view
    }

    func updateUIView(_ view: TouchView, context: Context) {
        view.refreshElements()
        view.trackpad?.forgetAreas()
    }
}

final class TouchView: UIView {
    fileprivate var game: GameModel?
    fileprivate var trackpad: Trackpad?
    /// Nil until an assistive technology asks, so that nobody else pays for them.
    private var elements: [NodeElement]?

    override var accessibilityElements: [Any]? {
        get {
            if elements == nil { elements = currentElements() }
            return elements
        }
        set {}
    }

    /// VoiceOver's two-finger scrub, which may not pass from UIKit up to SwiftUI's own action.
    override func accessibilityPerformEscape() -> Bool {
        guard let game, (game.content?.backSteps ?? 0) > 0 else { return false }
        game.send(.back)
        return true
    }

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        forward(.down, touches, event)
    }

    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        forward(.move, touches, event)
    }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        forward(.up, touches, event)
    }

    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        forward(.cancel, touches, event)
    }

    fileprivate func refreshElements() {
        guard let before = elements else { return }
        let after = currentElements()
        elements = after
        if after != before { UIAccessibility.post(notification: .layoutChanged, argument: nil) }
    }

    /// A node keeps its element, and so VoiceOver keeps its place.
    private func currentElements() -> [NodeElement] {
        guard let game else { return [] }
        var known = Dictionary((elements ?? []).map { ($0.nodeID, $0) }) { first, _ in first }
        return game.spokenNodes.map { node in
            let element =
                known.removeValue(forKey: node.id) ?? NodeElement(accessibilityContainer: self)
            element.show(node, of: game)
            return element
        }
    }

    private func forward(_ phase: PointerPhase, _ touches: Set<UITouch>, _ event: UIEvent?) {
        let pointers = touches.map { touch in
            // UIKit keeps one object for a finger from its landing to its lifting.
            let id = Int64(Int(bitPattern: ObjectIdentifier(touch)))
            let point = touch.location(in: self)
            return WindowPointer(id: id, x: Double(point.x), y: Double(point.y))
        }
        var held = Modifiers(flags: event?.modifierFlags ?? [])
        held.secondButton = event?.buttonMask.contains(.secondary) == true
        game?.touch(phase, pointers, with: held)
    }
}
