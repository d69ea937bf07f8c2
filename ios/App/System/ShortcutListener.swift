// The icon's shortcuts, which iOS gives only to a scene's delegate.

import SamuraiKit
import UIKit

@MainActor
final class AppDelegate: NSObject, UIApplicationDelegate {
    func application(
        _ application: UIApplication, configurationForConnecting session: UISceneSession,
        options: UIScene.ConnectionOptions
    ) -> UISceneConfiguration {
        let configuration = UISceneConfiguration(name: nil, sessionRole: session.role)
        configuration.delegateClass = ShortcutListener.self
        return configuration
    }
}

@MainActor
final class ShortcutListener: NSObject, UIWindowSceneDelegate {
    func scene(
        _ scene: UIScene, willConnectTo session: UISceneSession,
        options connectionOptions: UIScene.ConnectionOptions
    ) {
        if let item = connectionOptions.shortcutItem { _ = follow(item) }
    }

    func windowScene(
        _ windowScene: UIWindowScene, performActionFor shortcutItem: UIApplicationShortcutItem,
        completionHandler: @escaping (Bool) -> Void
    ) {
        completionHandler(follow(shortcutItem))
    }

    private func follow(_ item: UIApplicationShortcutItem) -> Bool {
        guard let shortcut = Shortcut(rawValue: item.type) else { return false }
        Launch.shared.follow(shortcut)
        return true
    }
}

extension Launch {
    static let shared = Launch(
        folder: URL.applicationSupportDirectory.appending(component: "Samurai"),
        inbox: URL.documentsDirectory.appending(component: "Inbox"), device: UIKitDevice())
}
