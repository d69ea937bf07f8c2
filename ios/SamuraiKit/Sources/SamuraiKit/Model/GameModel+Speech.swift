// The stage as VoiceOver and a pointer meet it.

import Foundation
import SamuraiCore

#if canImport(CoreGraphics)
    import CoreGraphics
#endif

extension GameModel {
    /// Where a trackpad's pointer lights up: the stage's buttons and keys.
    public var hoverAreas: [CGRect] {
        spokenNodes.filter { $0.isPressable && $0.enabled && $0.role != .cell }.map(\.area.rect)
    }

    /// The stage's nodes, each cut down to what shows of it. A cell that is out of view is left
    /// out, or a finger would find it on the key that covers it.
    public var spokenNodes: [ReaderNode] {
        let board = content?.surfaces.first(where: \.followsCamera)?.area.rect
        return ((try? window.nodes()) ?? []).compactMap { node in
            guard node.role == .cell, let board else { return node }
            let shown = node.area.rect.intersection(board)
            guard Double(min(shown.width, shown.height)) > node.area.width / 3 else { return nil }
            var cut = node
            cut.area = Area(
                x: Double(shown.minX), y: Double(shown.minY), width: Double(shown.width),
                height: Double(shown.height))
            return cut
        }
    }
}
