package app.samurai

import android.app.Activity
import android.content.ClipData
import android.content.ClipboardManager
import android.content.Intent
import android.net.Uri
import android.text.InputType
import android.view.KeyEvent
import android.view.inputmethod.EditorInfo
import android.widget.EditText
import app.samurai.core.Input
import app.samurai.look.dp
import java.io.ByteArrayOutputStream
import java.io.File
import java.io.IOException
import java.io.InputStream
import java.time.LocalDate
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertSame
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import org.robolectric.shadows.ShadowToast

class ExchangeTest : PhoneTest() {
    private val puzzle = puzzleTeaching("naked_pair")
    private val document = Uri.parse("content://documents/1")

    private fun provide(stream: InputStream) =
        shadowOf(app.contentResolver).registerInputStream(document, stream)

    /** The system's picker covers the app, and comes back with [document]. */
    @Suppress("DEPRECATION") // Its successor needs the activity that asked, which may be dead.
    private fun pick(action: String, meanwhile: () -> Unit = {}): Intent {
        val request = shadowOf(activity).nextStartedActivityForResult
        assertEquals(action, request.intent.action)
        meanwhile()
        controller.pause()
        shadowOf(activity)
            .callOnActivityResult(
                request.requestCode,
                Activity.RESULT_OK,
                Intent().setData(document)
            )
        pass()
        controller.resume()
        pass()
        return request.intent
    }

    private fun assertPlays(givens: String) =
        assertEquals("play" to givens, screen to frame.givens())

    @Test
    fun `what the share sheet is given opens the same puzzle on another phone`() {
        play("level_normal")
        val givens = frame.givens()
        press("menu", "share")
        val sent =
            shadowOf(activity)
                .nextStartedActivity
                .getParcelableExtra(Intent.EXTRA_INTENT, Intent::class.java)!!
        services.kill { controller.pause().stop().destroy() }
        services.savesFolder.deleteRecursively()
        assertTrue(app.packageManager.queryIntentActivities(sent, 0).isNotEmpty())
        launch(sent)
        assertPlays(givens)
        assertShows("Shared Normal")
    }

    @Test
    fun `a file that is opened with the app is imported once`() {
        provide(puzzle.toByteArray(Charsets.UTF_16).inputStream())
        val intent = Intent(Intent.ACTION_VIEW).setDataAndType(document, "text/plain")
        assertTrue(app.packageManager.queryIntentActivities(intent, 0).isNotEmpty())
        launch(intent)
        assertPlays(puzzle)
        press("menu")
        recreate()
        assertEquals("paused", screen)
    }

    @Test
    fun `a file shared while the app is open is played`() {
        launch()
        provide(puzzle.byteInputStream())
        controller.newIntent(shared("a caption").putExtra(Intent.EXTRA_STREAM, document))
        pass()
        assertPlays(puzzle)
    }

    @Test
    fun `the app is offered a shared PDF`() {
        val pdf = Intent(Intent.ACTION_SEND).setType("application/pdf")
        assertTrue(app.packageManager.queryIntentActivities(pdf, 0).isNotEmpty())
    }

    @Test
    fun `a path on the phone is not opened for another app`() {
        val file = File(app.filesDir, "puzzle.txt").apply { writeText(puzzle) }
        launch(Intent(Intent.ACTION_VIEW, Uri.fromFile(file)))
        assertEquals("start", screen)
    }

    @Test
    fun `a chosen file opens unpaused`() {
        launch()
        provide(puzzle.byteInputStream())
        press("open", "choose_file")
        pick(Intent.ACTION_OPEN_DOCUMENT)
        assertPlays(puzzle)
    }

    @Test
    fun `a file that fails or never ends is refused with the cause`() {
        fun stream(next: () -> Int) = object : InputStream() {
            override fun read() = next()

            override fun read(bytes: ByteArray) = bytes.apply { fill(next().toByte()) }.size
        }
        provide(stream { throw IOException("the drive is offline") })
        launch(Intent(Intent.ACTION_VIEW, document))
        assertEquals(
            "The file cannot be read: the drive is offline",
            ShadowToast.getTextOfLatestToast()
        )
        provide(stream { '1'.code })
        controller.newIntent(Intent(Intent.ACTION_VIEW, document))
        pass()
        assertEquals("The file is too large to open.", ShadowToast.getTextOfLatestToast())
    }

    @Test
    fun `paste plays the clipboard, and says so if it is empty`() {
        launch()
        press("open", "paste")
        assertShows("That cannot be opened")
        app.getSystemService(ClipboardManager::class.java)
            .setPrimaryClip(ClipData.newPlainText(null, puzzle))
        press("ok", "paste")
        assertPlays(puzzle)
    }

    @Test
    fun `a link is played when it is pasted, even as an address alone`() {
        launch()
        app.getSystemService(ClipboardManager::class.java)
            .setPrimaryClip(ClipData.newRawUri(null, Uri.parse("https://example.org/#E11S")))
        press("open", "paste")
        assertEquals("play" to "E11S", screen to frame.code?.replace("-", ""))
    }

    @Test
    fun `a name takes the keyboard at once and asks for no capitals`() {
        launch()
        press("open", "tap_in", "name")
        val field = view<EditText>()
        assertTrue(field.isFocused)
        assertEquals(InputType.TYPE_CLASS_TEXT, field.inputType)
        key(KeyEvent.KEYCODE_1)
        assertTrue(services.sent.none { it is Input.KeyDown })
    }

    @Test
    fun `a mistyped code stays in its field to be corrected`() {
        play()
        val givens = frame.givens()
        press("menu")
        val code = texts().let { it[it.indexOf("Puzzle code") + 1] }
        press("new_puzzle", "open")
        val field = view<EditText>()
        field.append(code.dropLast(1))
        field.onEditorAction(EditorInfo.IME_ACTION_GO)
        assertEquals("open", screen)
        assertSame(field, view<EditText>())
        field.append(code.takeLast(1))
        field.onEditorAction(EditorInfo.IME_ACTION_GO)
        assertPlays(givens)
    }

    @Test
    @Config(qualifiers = "w720dp-h360dp-land-xhdpi")
    fun `on a phone on its side, the keyboard does not cover the code`() {
        launch()
        press("open")
        val field = view<EditText>().apply { requestFocus() }
        addBars(top = 24, bottom = 24, keyboard = 220)
        assertTrue(field.bounds().bottom <= root.height - root.dp(220))
    }

    @Test
    fun `a share with nothing that can be read is answered`() {
        launch(Intent(Intent.ACTION_SEND).putExtra(Intent.EXTRA_STREAM, Uri.parse("file:///a.txt")))
        assertTrue("nothing readable" in ShadowToast.getTextOfLatestToast())
    }

    @Test
    fun `givens are tapped in with word of what they make`() {
        launch()
        press("open", "tap_in")
        tapCell(cell(0, 0))
        press("digit_7")
        assertShows("Givens 1")
        assertFalse(node("play").enabled)
    }

    @Test
    fun `the daily puzzle is that of the phone's date`() {
        val before = LocalDate.now()
        launch()
        press("daily")
        val told = services.sent.filterIsInstance<Input.Today>().last()
        assertTrue(LocalDate.of(told.year, told.month, told.day) in before..LocalDate.now())
        press("daily_easy")
        assertShows("Daily Easy")
    }

    @Test
    fun `a backup is written even if the app dies behind the picker, and restores`() {
        play()
        val givens = frame.givens()
        val file = ByteArrayOutputStream()
        shadowOf(app.contentResolver).registerOutputStream(document, file)
        press("menu", "preferences", "export_backup")
        val request =
            pick(Intent.ACTION_CREATE_DOCUMENT) {
                services.kill { controller.pause().stop().destroy() }
                services.savesFolder.deleteRecursively()
                launch()
            }
        assertEquals(
            "application/json" to "Saved",
            request.type to ShadowToast.getTextOfLatestToast()
        )

        provide(file.toByteArray().inputStream())
        press("preferences", "import_backup")
        pick(Intent.ACTION_OPEN_DOCUMENT)
        press("confirm", "ok", "continue")
        assertPlays(givens)
    }

    @Test
    fun `a phone that cannot print is offered the PDF to keep`() {
        launch()
        val file = ByteArrayOutputStream()
        shadowOf(app.contentResolver).registerOutputStream(document, file)
        press("print", "booklet_5", "print_now")
        assertEquals("application/pdf", pick(Intent.ACTION_CREATE_DOCUMENT).type)
        assertTrue(file.toString("ISO-8859-1").startsWith("%PDF"))
    }
}
