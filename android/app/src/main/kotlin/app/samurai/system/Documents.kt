package app.samurai.system

import android.app.Activity
import android.content.ContentResolver
import android.content.Intent
import android.net.Uri
import android.os.Parcelable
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

    fun export(name: String, mediaType: String, bytes: ByteArray) {
        try {
            outgoing.writeBytes(bytes)
        } catch (error: IOException) {
            return toasts.show("shell_file_not_saved", error)
        }
        val create = Intent(Intent.ACTION_CREATE_DOCUMENT).setType(mediaType)
        pick(create.putExtra(Intent.EXTRA_TITLE, name), CREATE)
    }

    fun onChosen(request: Int, uri: Uri) {
        if (request == OPEN) return open(uri, null)
        inBackground("shell_file_not_saved", { write(uri) }) { toasts.show("shell_file_saved") }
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
            inBackground("shell_file_not_read", { read(uri) }, game::import)
        } else if (text != null) {
            game.import(text.toString().toByteArray())
        } else {
            toasts.show("shell_nothing_received")
        }
    }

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

        /** About as much as a phone lets an app hold. */
        const val MOST_BYTES = 256 shl 20
    }
}
