// The core's effects, carried out by the system.

import Accessibility
import SamuraiCore
import SamuraiKit
import UIKit

@MainActor
final class UIKitDevice: Device {
    private let speaker = Speaker()
    private lazy var selection = UISelectionFeedbackGenerator()
    private lazy var impact = UIImpactFeedbackGenerator(style: .light)
    private lazy var outcome = UINotificationFeedbackGenerator()
    /// The system's dialogs do not keep their delegates alive.
    private var picturePicker: PicturePicker?
    private var paperChooser: PaperChooser?

    /// A language chosen for this app in Settings comes first.
    var languages: [String] { Locale.preferredLanguages }

    var clipboardText: String? {
        // Asking whether there is text needs no permission. Reading it may.
        let clipboard = UIPasteboard.general
        if clipboard.hasStrings { return clipboard.string }
        return clipboard.hasURLs ? clipboard.url?.absoluteString : ""
    }

    func play(_ sound: Sound) {
        // A sound that cannot play, as during a call, is not worth interrupting the game for.
        Task { try? await speaker.play(sound) }
    }

    func play(_ haptic: Haptic) {
        switch haptic {
        case .selection: selection.selectionChanged()
        case .impact: impact.impactOccurred()
        case .success: outcome.notificationOccurred(.success)
        case .failure: outcome.notificationOccurred(.error)
        }
    }

    func announce(_ text: String) {
        // Queued, or the name of the button just pressed would cut it off.
        let queued = NSAttributedString(
            string: text, attributes: [.accessibilitySpeechQueueAnnouncement: true])
        AccessibilityNotification.Announcement(queued).post()
    }

    func announceNewScreen() {
        AccessibilityNotification.ScreenChanged().post()
    }

    func keepScreenOn(_ isOn: Bool) {
        UIApplication.shared.isIdleTimerDisabled = isOn
    }

    func offer(_ shortcuts: [(shortcut: Shortcut, title: String)]) {
        UIApplication.shared.shortcutItems = shortcuts.map { shortcut, title in
            UIApplicationShortcutItem(
                type: shortcut.rawValue, localizedTitle: title, localizedSubtitle: nil,
                icon: UIApplicationShortcutIcon(type: shortcut == .daily ? .date : .play))
        }
    }

    func askForPicture(fromCamera: Bool, then take: @escaping @MainActor (Data) -> Void) -> Bool {
        picturePicker = PicturePicker(fromCamera: fromCamera, take: take)
        guard let picturePicker else { return false }
        presenter?.present(picturePicker.controller, animated: true)
        return true
    }

    func share(_ text: String) {
        guard let presenter else { return }
        let sheet = UIActivityViewController(activityItems: [text], applicationActivities: nil)
        // On an iPad it is a popover, and a popover without a source ends the app.
        sheet.popoverPresentationController?.sourceView = presenter.view
        sheet.popoverPresentationController?.sourceRect = middle(of: presenter.view)
        sheet.popoverPresentationController?.permittedArrowDirections = []
        presenter.present(sheet, animated: true)
    }

    func export(_ file: URL) {
        let picker = UIDocumentPickerViewController(forExporting: [file], asCopy: true)
        presenter?.present(picker, animated: true)
    }

    func print(_ pdf: Data, named name: String, on paper: Paper) {
        let job = UIPrintInfo(dictionary: nil)
        job.jobName = name
        job.outputType = .grayscale
        let dialog = UIPrintInteractionController.shared
        paperChooser = PaperChooser(paper)
        dialog.delegate = paperChooser
        dialog.printInfo = job
        dialog.printingItem = pdf
        if UIDevice.current.userInterfaceIdiom == .pad, let view = presenter?.view {
            dialog.present(from: middle(of: view), in: view, animated: true)
        } else {
            dialog.present(animated: true)
        }
    }

    /// The topmost controller of the app's one window.
    private var presenter: UIViewController? {
        let scenes = UIApplication.shared.connectedScenes.compactMap { $0 as? UIWindowScene }
        var top = scenes.compactMap { $0.keyWindow }.first?.rootViewController
        while let above = top?.presentedViewController { top = above }
        return top
    }

    private func middle(of view: UIView) -> CGRect {
        CGRect(x: view.bounds.midX, y: view.bounds.midY, width: 1, height: 1)
    }
}
