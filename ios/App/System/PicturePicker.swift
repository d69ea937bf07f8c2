// The system's camera and its picker of photos.

import UIKit

@MainActor
final class PicturePicker: NSObject, UIImagePickerControllerDelegate, UINavigationControllerDelegate
{
    let controller = UIImagePickerController()
    private let take: @MainActor (Data) -> Void

    /// Fails on a device with no camera.
    init?(fromCamera: Bool, take: @escaping @MainActor (Data) -> Void) {
        let source: UIImagePickerController.SourceType = fromCamera ? .camera : .photoLibrary
        guard UIImagePickerController.isSourceTypeAvailable(source) else { return nil }
        self.take = take
        super.init()
        controller.sourceType = source
        controller.delegate = self
    }

    func imagePickerController(
        _ picker: UIImagePickerController,
        didFinishPickingMediaWithInfo info: [UIImagePickerController.InfoKey: Any]
    ) {
        picker.dismiss(animated: true)
        let picture = info[.originalImage] as? UIImage
        take(picture?.jpegData(compressionQuality: 0.95) ?? Data())
    }
}
