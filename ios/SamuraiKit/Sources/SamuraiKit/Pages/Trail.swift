// The pages that lie under the screen. They stay alive, so that each keeps its scroll position and
// shows behind a back swipe.

import SamuraiCore

public struct Route: Hashable, Sendable {
    public let depth: Int
    public let screen: String
}

/// Pages that lie directly on one another: one navigation stack. A stage ends it, because a swipe
/// must not uncover a paused board.
public struct PageStack: Identifiable, Equatable, Sendable {
    public let root: Route
    public fileprivate(set) var path: [Route] = []

    public var id: Int { root.depth }
    public var top: Route { path.last ?? root }
}

public struct Trail: Equatable, Sendable {
    private var routes: [Route] = []
    /// Each as last seen. One that has been left stays, to be seen while it slides away.
    public private(set) var pages: [Route: Page] = [:]
    /// The page on screen. Nil while a stage is.
    public private(set) var current: Route?

    public var stacks: [PageStack] {
        routes.reduce(into: []) { stacks, route in
            if stacks.last?.top.depth == route.depth - 1 {
                stacks[stacks.count - 1].path.append(route)
            } else {
                stacks.append(PageStack(root: route))
            }
        }
    }

    mutating func follow(_ content: WindowContent) {
        let route = Route(depth: Int(content.depth), screen: content.screen)
        routes.removeAll { $0.depth >= route.depth }
        current = nil
        guard let page = content.page else { return }
        routes.append(route)
        pages[route] = page
        current = route
    }
}

extension GameModel {
    /// The player swiped back, or chose an earlier page from the back button's menu.
    public func goBack(to route: Route) {
        guard let depth = trail.current?.depth, depth > route.depth else { return }
        for _ in route.depth..<depth where (trail.current?.depth ?? 0) > route.depth {
            send(.back)
        }
    }
}
