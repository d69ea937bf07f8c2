package app.samurai

import android.app.Activity
import android.content.Intent
import android.net.Uri
import android.provider.MediaStore
import app.samurai.system.PhotoProvider
import java.io.File
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Test
import org.robolectric.Robolectric
import org.robolectric.Shadows.shadowOf

/** From pixels to a board. Robolectric has Android's picture decoders, but not its PDF renderer. */
class PictureTest : PhoneTest() {
    private val png = File("tests/pictures/screenshot.png").readBytes()
    private val hard = File("tests/puzzles/generated.tsv").readLines().first {
        it.startsWith("hard-1")
    }.split("\t")[1]

    private fun assertPlaysThePicture() {
        pressIfShown("play")
        assertEquals("play" to hard, screen to frame.givens())
    }

    private fun share(file: ByteArray) {
        val document = Uri.parse("content://pictures/1")
        shadowOf(app.contentResolver).registerInputStream(document, file.inputStream())
        launch(
            Intent(Intent.ACTION_SEND).setType("image/png").putExtra(Intent.EXTRA_STREAM, document)
        )
        pass()
    }

    @Test
    fun `a shared picture is played`() {
        share(png)
        assertPlaysThePicture()
    }

    @Test
    fun `a picture that cannot be decoded is refused, and nothing waits`() {
        share(png.copyOf(40))
        assertEquals(false, page!!.busy)
        assertShows("damaged")
    }

    @Test
    @Suppress("DEPRECATION") // Its successor needs the activity that asked.
    fun `a photo is played, and not kept`() {
        Robolectric.setupContentProvider(PhotoProvider::class.java, "app.samurai.photo")
        launch()
        press("open", "take_photo")
        val request = shadowOf(activity).nextStartedActivityForResult
        val output = request.intent.getParcelableExtra(MediaStore.EXTRA_OUTPUT, Uri::class.java)!!
        app.contentResolver.openAssetFileDescriptor(output, "w")!!.createOutputStream().use {
            it.write(png)
        }
        shadowOf(activity).callOnActivityResult(request.requestCode, Activity.RESULT_OK, null)
        repeat(2) { pass() }
        assertPlaysThePicture()
        assertFalse(PhotoProvider.file(app).exists())
    }
}
