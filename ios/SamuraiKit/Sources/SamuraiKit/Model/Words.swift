// The few phrases that are the app's own. Their words are in the core's catalogues.

import SamuraiCore

public enum Words: String, CaseIterable, Sendable {
    case ok = "shell_ok"
    case tryAgain = "shell_try_again"
    case cannotLaunch = "shell_saves_unavailable"
    case unexpected = "shell_unexpected_error"
    case unreadableFile = "shell_file_not_read"
    case fileTooLarge = "shell_file_too_large"
    case unwritableFile = "shell_file_not_saved"
    case noCamera = "shell_no_camera"
    case pasteRefused = "shell_paste_refused"
    case continueShortcut = "shell_shortcut_continue"
    case dailyShortcut = "shell_shortcut_daily"
    case gameMenu = "shell_game_menu"
    case undo = "shell_undo"
    case redo = "shell_redo"
    case notes = "shell_notes"
    case hint = "shell_hint"
    case zoom = "shell_zoom"
    case pause = "shell_pause"
}

extension GameModel {
    public func say(_ words: Words, _ details: String...) -> String {
        (try? window.phrase(key: words.rawValue, args: details)) ?? details.joined()
    }
}

extension Launch {
    /// In the game's language, or in the system's while there is no game to ask.
    public func say(_ words: Words) -> String {
        if let game { return game.say(words) }
        let languages = device.languages.joined(separator: ",")
        return (try? phrase(languages: languages, key: words.rawValue, args: [])) ?? ""
    }
}
