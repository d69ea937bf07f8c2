// What the system does to the app.

import Foundation
import SamuraiCore

extension GameModel {
    public func enterForeground(on date: Date = Date(), in timeZone: TimeZone = .current) {
        isInForeground = true
        keepDate(from: date, in: timeZone)
        send(.foreground)
        while !waiting.isEmpty { waiting.removeFirst()(self) }
    }

    /// A shared file or a shortcut can come before the app is active. It waits, or its game would
    /// open paused.
    func inForeground(_ action: @escaping @MainActor (GameModel) -> Void) {
        if isInForeground { action(self) } else { waiting.append(action) }
    }

    /// Pauses, and returns once everything is on the medium.
    public func leaveForeground() {
        isInForeground = false
        releaseKey()
        midnight?.cancel()
        send(.background)
    }

    /// What the system asks for. The player's preferences may overrule it.
    public func setAppearance(isDark: Bool, increasesContrast: Bool) {
        send(.appearance(dark: isDark, contrast: increasesContrast))
    }

    private func keepDate(from date: Date, in timeZone: TimeZone) {
        // Everyone shares a daily puzzle, whichever calendar their phone shows.
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = timeZone
        let part = { (part: Calendar.Component) in Int32(calendar.component(part, from: date)) }
        send(.today(year: part(.year), month: part(.month), day: part(.day)))

        midnight?.cancel()
        guard let tomorrow = calendar.dateInterval(of: .day, for: date)?.end else { return }
        midnight = Task { [weak self] in
            try? await Task.sleep(for: .seconds(tomorrow.timeIntervalSince(date)))
            if !Task.isCancelled { self?.keepDate(from: tomorrow, in: timeZone) }
        }
    }
}
