// What the core asks to have done once.

import Foundation
import SamuraiCore

extension GameModel {
    func perform(_ effect: Effect) {
        switch effect {
        case .sound(let sound): device.play(sound)
        case .haptic(let haptic): device.play(haptic)
        case .announce(let text): device.announce(text)
        case .work: inBackground { try $0.work() }
        // The core stops a job that runs on a thread.
        case .cancelWork: break
        case .share(let text): device.share(text)
        case .export(let name, _, let bytes): export(bytes, named: name)
        case .print(let name, let paper, let pdf): device.print(pdf, named: name, on: paper)
        case .chooseFile: isChoosingFile = true
        case .takePhoto, .choosePicture:
            let isAsking = device.askForPicture(fromCamera: effect == .takePhoto) { [weak self] in
                self?.take($0)
            }
            if !isAsking { trouble = say(.noCamera) }
        case .readCorners(let corners): scan(corners: corners)
        case .paste: paste()
        }
    }

    private func paste() {
        if let text = device.clipboardText {
            take(Data(text.utf8))
        } else {
            trouble = say(.pasteRefused)
        }
    }

    /// Makes a slow call on a thread of its own, then asks the window what came of it.
    func inBackground<Answer: Sendable>(
        _ call: @escaping @Sendable (GameWindow) throws -> Answer,
        then finish: @escaping @MainActor (Answer) -> Void = { _ in }
    ) {
        let id = UUID()
        work[id] = Task {
            do {
                let answer = try await offMainThread { [weak window] in try window.map(call) }
                if let answer { finish(answer) }
            } catch {
                trouble = say(.unexpected, String(describing: error))
            }
            work[id] = nil
            tick()
        }
    }
}
