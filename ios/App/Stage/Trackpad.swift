// An iPad's trackpad or mouse on the stage: scrolling, pinching, and the pointer over a button.

import SamuraiCore
import SamuraiKit
import UIKit

@MainActor
final class Trackpad: NSObject, UIPointerInteractionDelegate {
    private let game: GameModel
    private let scroll = UIPanGestureRecognizer()
    private let pinch = UIPinchGestureRecognizer()
    /// The pointer takes the shape of a view, so this clear one is moved to the button under it.
    private let spot = UIView()
    private var areas: [CGRect]?

    init(view: UIView, game: GameModel) {
        self.game = game
        super.init()
        scroll.allowedScrollTypesMask = .all
        for recogniser in [scroll, pinch] {
            // Fingers and clicks go to the core as they are.
            recogniser.allowedTouchTypes = []
            view.addGestureRecognizer(recogniser)
            #if canImport(ObjectiveC)
                recogniser.addTarget(self, action: #selector(follow))
            #endif
        }
        spot.isUserInteractionEnabled = false
        view.addSubview(spot)
        view.addInteraction(UIPointerInteraction(delegate: self))
    }

    func forgetAreas() {
        areas = nil
    }

    func pointerInteraction(
        _ interaction: UIPointerInteraction, regionFor request: UIPointerRegionRequest,
        defaultRegion: UIPointerRegion
    ) -> UIPointerRegion? {
        areas = areas ?? game.hoverAreas
        return areas?.last { $0.contains(request.location) }.map { UIPointerRegion(rect: $0) }
    }

    func pointerInteraction(_ interaction: UIPointerInteraction, styleFor region: UIPointerRegion)
        -> UIPointerStyle?
    {
        guard spot.window != nil else { return nil }
        spot.frame = region.rect
        return UIPointerStyle(effect: .highlight(UITargetedPreview(view: spot)))
    }

    #if canImport(ObjectiveC)
        @objc
    #endif
    private func follow(_ recogniser: UIGestureRecognizer) {
        let place = recogniser.location(in: recogniser.view)
        var step = BoardGesture(x: Double(place.x), y: Double(place.y), dx: 0, dy: 0, scale: 1)
        if recogniser === pinch {
            step.scale = Double(pinch.scale)
            pinch.scale = 1
        } else {
            let moved = scroll.translation(in: scroll.view)
            (step.dx, step.dy) = (Double(moved.x), Double(moved.y))
            scroll.setTranslation(.zero, in: scroll.view)
        }
        game.send(.gesture(gesture: step))
    }
}
