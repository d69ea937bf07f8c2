// Pictures and PDFs: the system decodes them, and the core reads their pixels.

import Foundation
import SamuraiCore

/// An upright picture or page, as 8-bit RGBA.
public struct Pixels: Sendable {
    /// The most that either side may have.
    public static let longSide = 2400.0

    let rgba: Data
    let width: Int32
    let height: Int32

    public init(rgba: Data, width: Int, height: Int) {
        self.rgba = rgba
        self.width = Int32(width)
        self.height = Int32(height)
    }
}

extension GameModel {
    func scan(corners: [Float]) {
        guard let (name, file) = lastPicture else { return }
        send(.scanning)
        inBackground { [device] window in
            var scans: [String] = []
            device.decode(file) { page in
                let scan = try? readPicture(
                    rgba: page.rgba, width: page.width, height: page.height, corners: corners)
                scans.append(scan ?? "")
            }
            if scans.isEmpty { scans = [try scanOfUndecoded(file: file)] }
            try window.importScans(name: name, scans: scans)
        }
    }
}
