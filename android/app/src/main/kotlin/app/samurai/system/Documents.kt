package app.samurai.system

import android.app.Activity
import android.content.ClipData
import android.content.ContentResolver
import android.content.Intent
import android.net.Uri
import android.os.Build
import android.os.Parcelable
import android.provider.MediaStore
import android.provider.OpenableColumns
import app.samurai.Game
import java.io.ByteArrayOutputStream
import java.io.File
import java.io.FileNotFoundException
import java.io.IOException
import java.util.concurrent.Executor

/** Files and text, in and out, through the system's pickers: so the app needs no permission. */
class Documents(
    private val activity: Activity,
    private val background: Executor,
    private val game: Game,
    private val toasts: Toasts
) {
    /**
     * What is being exported. It waits on disk, since Android may kill the app behind the picker.
     */
    private val outgoing = File(activity.cacheDir, "outgoing")

    /** Any type: providers disagree on what a `.txt`, `.sdk` or `.json` file is. */
    fun choose() = pick(Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"), OPEN)

    fun choosePicture() = if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.TIRAMISU) {
        activity.startActivityForResult(
            Intent(MediaStore.ACTION_PICK_IMAGES).setType("image/*"),
            PICTURE
        )
    } else {
        pick(Intent(Intent.ACTION_OPEN_DOCUMENT).setType("image/*"), PICTURE)
    }

    fun takePhoto() {
        val output = PhotoProvider.address(activity)
        val capture = Intent(
            MediaStore.ACTION_IMAGE_CAPTURE
        ).putExtra(MediaStore.EXTRA_OUTPUT, output)
        // The flags grant what the clip names.
        capture.clipData = ClipData.newRawUri(null, output)
        capture.addFlags(
            Intent.FLAG_GRANT_READ_URI_PERMISSION or Intent.FLAG_GRANT_WRITE_URI_PERMISSION
        )
        activity.startActivityForResult(capture, PHOTO)
    }

    fun export(name: String, mediaType: String, bytes: ByteArray) {
        try {
            outgoing.writeBytes(bytes)
        } catch (error: IOException) {
            return toasts.show("shell_file_not_saved", error)
        }
        val create = Intent(Intent.ACTION_CREATE_DOCUMENT).setType(mediaType)
        pick(create.putExtra(Intent.EXTRA_TITLE, name), CREATE)
    }

    fun onChosen(request: Int, uri: Uri?) {
        val photo = PhotoProvider.file(activity)
        when {
            request == PHOTO -> import { photo.readBytes().also { photo.delete() } to "" }

            uri == null -> Unit

            // The picker names a picture by a number.
            request == PICTURE -> import { read(uri) to "" }

            request == OPEN -> open(uri, null)

            else -> inBackground("shell_file_not_saved", {
                write(uri)
            }) { toasts.show("shell_file_saved") }
        }
    }

    /** Takes what another app shared with this one, or opened with it. */
    fun receive(intent: Intent) {
        // The typed form of this call needs Android 13.
        @Suppress("DEPRECATION")
        when (intent.action) {
            Intent.ACTION_VIEW -> open(intent.data, null)

            Intent.ACTION_SEND ->
                open(
                    intent.getParcelableExtra<Parcelable>(Intent.EXTRA_STREAM) as? Uri,
                    intent.getCharSequenceExtra(Intent.EXTRA_TEXT)
                )
        }
    }

    /**
     * Imports the file, or else the text. A `file:` address could name this app's own files, so it
     * is no file.
     */
    fun open(uri: Uri?, text: CharSequence?) {
        if (uri?.scheme == ContentResolver.SCHEME_CONTENT) {
            import { read(uri) to nameOf(uri) }
        } else if (text != null) {
            game.import(text.toString().toByteArray())
        } else {
            toasts.show("shell_nothing_received")
        }
    }

    private fun import(bytesAndName: () -> Pair<ByteArray, String>) =
        inBackground("shell_file_not_read", bytesAndName) { (bytes, name) ->
            game.import(bytes, name)
        }

    /** A provider need not answer this. */
    private fun nameOf(uri: Uri): String = runCatching {
        activity.contentResolver.query(
            uri,
            arrayOf(OpenableColumns.DISPLAY_NAME),
            null,
            null
        )?.use {
            if (it.moveToFirst()) it.getString(0) else null
        }
    }.getOrNull().orEmpty()

    private fun pick(intent: Intent, request: Int) =
        activity.startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), request)

    private fun read(uri: Uri): ByteArray {
        val bytes = ByteArrayOutputStream()
        val chunk = ByteArray(DEFAULT_BUFFER_SIZE)
        val opened = activity.contentResolver.openInputStream(uri)
        (opened ?: throw FileNotFoundException("$uri")).use { stream ->
            while (true) {
                if (bytes.size() >= MOST_BYTES) throw FileTooLarge()
                val count = stream.read(chunk)
                if (count < 0) break
                bytes.write(chunk, 0, count)
            }
        }
        return bytes.toByteArray()
    }

    private fun write(uri: Uri) {
        val bytes = outgoing.readBytes()
        // Plain "w" may keep the tail of a longer file, but some providers know no other mode.
        val stream =
            runCatching { activity.contentResolver.openOutputStream(uri, "wt") }.getOrNull()
                ?: activity.contentResolver.openOutputStream(uri, "w")
        (stream ?: throw FileNotFoundException("$uri")).use { it.write(bytes) }
        outgoing.delete()
    }

    /** A provider is another app: it may be slow, and may throw anything. */
    private fun <T> inBackground(failure: String, task: () -> T, then: (T) -> Unit) =
        background.execute {
            val result = runCatching(task)
            activity.mainExecutor.execute {
                result.fold(then) {
                    if (it is FileTooLarge || it is OutOfMemoryError) {
                        toasts.show("shell_file_too_large")
                    } else {
                        toasts.show(failure, it)
                    }
                }
            }
        }

    private class FileTooLarge : IOException()

    private companion object {
        const val OPEN = 1
        const val CREATE = 2
        const val PICTURE = 3
        const val PHOTO = 4

        /** About as much as a phone lets an app hold. */
        const val MOST_BYTES = 256 shl 20
    }
}
