package app.samurai

import android.graphics.Color
import android.graphics.PointF
import android.widget.ScrollView
import android.widget.SeekBar
import app.samurai.core.Area
import app.samurai.core.Ground
import app.samurai.core.Input
import app.samurai.core.LayerKind
import app.samurai.core.NodeRole
import app.samurai.core.PageRow
import app.samurai.core.ReaderAction
import app.samurai.core.ReaderNode
import app.samurai.core.RowGroup
import app.samurai.core.Tone
import app.samurai.look.dp
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.annotation.Config

/** Pages that the test makes up, in place of the start screen's. */
class RowsTest : PhoneTest() {
    private fun group(ground: Ground, vararg rows: PageRow) =
        RowGroup(ground, 0, null, rows.toList())

    private fun launchWith(vararg groups: RowGroup) {
        services.rewrite = { update ->
            val content = update.content
            update.copy(
                content = content?.copy(page = content.page?.copy(groups = groups.toList()))
            )
        }
        launch()
    }

    private fun assertSent(event: Input) = assertTrue("${services.sent}", event in services.sent)

    @Test
    fun `a slider says its value, and sends where it is slid to`() {
        launchWith(
            group(Ground.CARD, PageRow.Slider(item("move"), 3, 10, "Move 3"))
        )
        val bar = view<SeekBar>()
        assertEquals(3 to "Move 3", bar.progress to bar.stateDescription)
        assertTrue(services.sent.none { it is Input.Slide })
        tap(PointF(bar.bounds().exactCenterX(), bar.bounds().exactCenterY()))
        assertSent(Input.Slide("move", 5))
    }

    @Test
    fun `a wide picture shrinks to fit, and its parts are pressed where they are painted`() {
        val part = Area(500.0, 500.0, 200.0, 200.0)
        val day =
            ReaderNode(
                "day",
                NodeRole.BUTTON,
                part,
                "Today",
                emptyList(),
                Tone.PLAIN,
                true,
                false,
                listOf(ReaderAction("more", "More"))
            )
        val picture = pictureOf(1000, layer(LayerKind.FILL, Color.RED, *square(500, 700)))
        launchWith(
            group(Ground.CARD, PageRow.Picture(picture, "A month", listOf(day)))
        )
        val place = control("day").bounds()
        val painted = picture()
        assertEquals(Color.RED, painted.getPixel(place.left + 2, place.top + 2))
        assertEquals(Color.RED, painted.getPixel(place.right - 2, place.bottom - 2))
        assertTrue(Color.RED != painted.getPixel(place.right + 2, place.bottom + 2))
        press("day")
        assertSent(Input.Tap("day"))
        val more = control("day").createAccessibilityNodeInfo().actionList.first {
            it.label ==
                "More"
        }
        control("day").performAccessibilityAction(more.id, null)
        assertSent(Input.Press("more"))
    }

    @Test
    fun `a footer of equal buttons stays above the navigation bar while the rest scrolls`() {
        val long = group(Ground.CARD, *Array(40) { PageRow.Paragraph("Line $it") })
        launchWith(
            long,
            group(Ground.FOOTER, PageRow.Buttons(listOf(item("yes"), item("not now"))))
        )
        addBars(top = 24, bottom = 48)
        val (yes, no) = control("yes").bounds() to control("not now").bounds()
        assertEquals(yes.width() to yes.top, no.width() to no.top)
        assertTrue(yes.right < no.left && yes.bottom <= root.height - root.dp(48))
        view<ScrollView>().scrollTo(0, 500)
        assertEquals(500 to yes, view<ScrollView>().scrollY to control("yes").bounds())
    }

    @Test
    fun `a footer stays close under a short page`() {
        launchWith(
            group(Ground.PLAIN, PageRow.Button(item("top"), null)),
            group(Ground.FOOTER, PageRow.Button(item("end"), null))
        )
        assertTrue(control("end").bounds().top - control("top").bounds().bottom in 0..root.dp(32))
    }

    @Test
    @Config(qualifiers = "w1280dp-h800dp-land-mdpi")
    fun `a second column stands beside the first`() {
        fun button(id: String) = group(Ground.PLAIN, PageRow.Button(item(id), null))
        launchWith(button("left"), button("right").copy(column = 1))
        val (left, right) = control("left").bounds() to control("right").bounds()
        assertEquals(left.width() to left.top, right.width() to right.top)
        assertTrue(left.right < right.left && left.width() in 400..520)
    }

    @Test
    fun `going back finds a page scrolled as it was, and so does a new theme`() {
        launch()
        press("help", "back")
        val place = view<ScrollView>().scrollY
        assertTrue(place > 0)
        services.game.send(Input.Appearance(dark = true, contrast = false))
        pass()
        assertEquals(place, view<ScrollView>().scrollY)
    }
}
