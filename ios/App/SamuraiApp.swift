// Where the app starts.

import SamuraiCore
import SamuraiKit
import SwiftUI

@main
struct SamuraiApp: App {
    @UIApplicationDelegateAdaptor(AppDelegate.self) private var delegate
    private let launch = Launch.shared

    var body: some Scene {
        WindowGroup {
            LaunchView(launch: launch)
        }
        .commands {
            CommandGroup(replacing: .undoRedo) {
                KeyCommand(launch: launch, title: .undo, key: "z", held: .command)
                KeyCommand(launch: launch, title: .redo, key: "z", held: [.command, .shift])
            }
            CommandMenu(launch.say(.gameMenu)) {
                KeyCommand(launch: launch, title: .notes, key: "n")
                KeyCommand(launch: launch, title: .hint, key: "h")
                KeyCommand(launch: launch, title: .zoom, key: "m")
                KeyCommand(launch: launch, title: .pause, key: "p")
            }
        }
    }
}

private struct LaunchView: View {
    let launch: Launch

    var body: some View {
        ZStack {
            Color("Background").ignoresSafeArea()
            if let game = launch.game {
                GameView(game: game)
            } else if let failure = launch.failure {
                ContentUnavailableView {
                    Text(verbatim: launch.say(.cannotLaunch))
                } description: {
                    Text(verbatim: failure)
                } actions: {
                    Button(launch.say(.tryAgain)) { launch.start() }
                }
            }
        }
        .onAppear { launch.start() }
        .onOpenURL { file in
            Task { await launch.receive(file, with: readCoordinated) }
        }
    }
}

/// A line in an iPad's menu bar, which stands for one of the game's keys.
private struct KeyCommand: View {
    let launch: Launch
    let title: Words
    let key: Character
    var held: EventModifiers = []

    var body: some View {
        Button(launch.say(title)) {
            let modifiers = Modifiers(
                shift: held.contains(.shift), command: held.contains(.command))
            launch.game?.type(Keystroke(String(key), modifiers))
        }
        .keyboardShortcut(KeyEquivalent(key), modifiers: held)
        .disabled(launch.game == nil || launch.game?.frontPage != nil)
    }
}
