// A picture's or a PDF's pixels, from the system's decoders.

import PDFKit
import SamuraiKit
import UIKit

extension UIKitDevice {
    nonisolated func decode(_ file: Data, each read: (Pixels) -> Void) {
        guard file.starts(with: "%PDF".utf8) else {
            if let pixels = UIImage(data: file)?.pixels { read(pixels) }
            return
        }
        guard let pdf = PDFDocument(data: file), !pdf.isLocked else { return }
        let room = CGSize(width: Pixels.longSide, height: Pixels.longSide)
        for number in 0..<pdf.pageCount {
            autoreleasepool {
                let page = pdf.page(at: number)?.thumbnail(of: room, for: .cropBox)
                if let pixels = page?.pixels { read(pixels) }
            }
        }
    }
}

extension UIImage {
    /// Upright, on white, and no larger than the reader takes.
    fileprivate var pixels: Pixels? {
        let shrink = min(1, Pixels.longSide / Double(max(size.width, size.height, 1)))
        let (width, height) = (Int(Double(size.width) * shrink), Int(Double(size.height) * shrink))
        // A thumbnail is decoded at its own size, so a huge photo takes no more memory than any other.
        let image = shrink < 1 ? preparingThumbnail(of: CGSize(width: width, height: height)) : nil
        var rgba = Data(repeating: 255, count: width * height * 4)
        let isDrawn = rgba.withUnsafeMutableBytes { (bytes: UnsafeMutableRawBufferPointer) in
            guard
                let canvas = CGContext(
                    data: bytes.baseAddress, width: width, height: height, bitsPerComponent: 8,
                    bytesPerRow: width * 4, space: CGColorSpaceCreateDeviceRGB(),
                    bitmapInfo: CGImageAlphaInfo.premultipliedLast.rawValue)
            else { return false }
            // UIKit's y goes down, and a bitmap's goes up.
            canvas.translateBy(x: 0, y: CGFloat(height))
            canvas.scaleBy(x: 1, y: -1)
            UIGraphicsPushContext(canvas)
            (image ?? self).draw(in: CGRect(x: 0, y: 0, width: width, height: height))
            UIGraphicsPopContext()
            return true
        }
        return isDrawn ? Pixels(rgba: rgba, width: width, height: height) : nil
    }
}
