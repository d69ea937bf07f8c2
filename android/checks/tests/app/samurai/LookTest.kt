package app.samurai

import android.graphics.Rect
import android.view.View
import android.view.WindowInsetsController.APPEARANCE_LIGHT_STATUS_BARS
import android.widget.TextView
import app.samurai.core.Fill
import app.samurai.core.Input
import app.samurai.look.Look
import app.samurai.look.dp
import app.samurai.page.PictureRow
import app.samurai.page.QuestionView
import java.io.File
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.RuntimeEnvironment
import org.robolectric.annotation.Config
import org.xmlpull.v1.XmlPullParser

class LookTest : PhoneTest() {
    /** Looks at the game, a hint and the pages that the menu and the start screen lead to. */
    private fun onEveryScreen(check: () -> Unit) {
        launch()
        addBars(top = 24, bottom = 24)
        val pages = listOf("daily", "open", "print", "statistics", "school", "preferences", "help")
        for (id in pages.flatMap {
            listOf(it, "back")
        } + listOf("play", "menu", "resume", "hint")) {
            press(id)
            check()
        }
    }

    private fun assertUsable() {
        val inter = listOf(400, 500, 600).map(Look(content, app)::typeface)
        for (control in views().filter {
            it.hasOnClickListeners() && it !is QuestionView && it.parent.parent !is PictureRow
        }) {
            assertTrue(
                "${control.spoken()} is small",
                minOf(control.width, control.height) >= control.dp(48) - 1
            )
            assertTrue("a ${control.javaClass} has no name", control.spoken().isNotBlank())
            assertFalse("${control.spoken()} clicks with Sound off", control.isSoundEffectsEnabled)
        }
        for (text in views().filterIsInstance<TextView>().filter { it.text.isNotEmpty() }) {
            val fits =
                text.layout.height <= text.height &&
                    text.bounds().let { it.left >= 0 && it.right <= root.width }
            assertTrue("${text.text} is cut off", fits)
            assertTrue("${text.text} is not in Inter", text.typeface in inter)
        }
    }

    @Test
    fun `controls are named, silent and 48 dp large, and no text is cut off`() =
        onEveryScreen(::assertUsable)

    @Test
    fun `the largest font cuts nothing off`() {
        RuntimeEnvironment.setFontScale(2f)
        onEveryScreen(::assertUsable)
    }

    @Test
    @Config(qualifiers = "w800dp-h360dp-land-xhdpi")
    fun `nothing on the stage lies under a system bar`() {
        play()
        addBars(top = 24, bottom = 16, left = 40)
        val safe = Rect(root.dp(40), root.dp(24), root.width, root.height - root.dp(16))
        assertTrue(safe.contains(board))
        for (node in services.game.nodes()) assertTrue(node.id, safe.contains(boundsOf(node.id)))
    }

    @Test
    @Config(qualifiers = "+ar-ldrtl")
    fun `a right-to-left language mirrors the pages but never the stage`() {
        launch()
        assertEquals(View.LAYOUT_DIRECTION_RTL, view<ScreenView>().layoutDirection)
        assertTrue(control("level_easy").left > control("level_normal").left)
        press("play")
        tap(centreOf(cell(0, 0)))
        assertEquals(Fill.CHOSEN, frame.cellAt(cell(0, 0)).fill)
    }

    @Test
    fun `the core's theme colours the page and the system bars, whatever the system's`() {
        fun hasLightBars() =
            root.windowInsetsController!!.systemBarsAppearance and APPEARANCE_LIGHT_STATUS_BARS != 0
        launch()
        assertTrue(hasLightBars())
        services.game.send(Input.Appearance(dark = true, contrast = false))
        pass()
        assertFalse(hasLightBars())
        assertEquals(content.palette.background, picture().getPixel(1, 1))
        assertEquals(
            content.palette.text,
            views().filterIsInstance<TextView>().first().currentTextColor
        )
    }

    @Test
    @Config(qualifiers = "+de-rAT")
    fun `the core is told the app's language, and Android is told the core's`() {
        launch()
        assertTrue(Input.Languages(listOf("de-AT")) in services.sent)
        val list = app.resources.getXml(R.xml.languages)
        val offered = buildSet {
            while (list.next() != XmlPullParser.END_DOCUMENT) {
                if (list.attributeCount > 0) add(list.getAttributeValue(0))
            }
        }
        val folders = File("core/src/words").listFiles()!!
        val languages = folders.filter { File(it, "shells.ftl").exists() }
        assertEquals(languages.map { it.name }.toSet(), offered)
    }
}
