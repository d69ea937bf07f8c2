package app.samurai

import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Color
import android.graphics.Paint
import android.graphics.Path
import android.graphics.Rect
import android.graphics.fonts.Font
import android.view.KeyEvent
import app.samurai.core.Layer
import app.samurai.core.LayerKind
import app.samurai.core.SurfaceId
import app.samurai.look.Look
import app.samurai.look.dp
import app.samurai.look.toPixels
import app.samurai.paint.Drawing
import app.samurai.paint.Pose
import app.samurai.stage.SurfaceCanvas
import java.lang.management.ManagementFactory
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.Shadows.shadowOf

class DrawingTest : PhoneTest() {
    /** Counts instead of drawing, so that only the app's own allocations are measured. */
    private class Tally : Canvas() {
        var glyphRuns = 0
        var glyphs = 0

        override fun save() = 0

        override fun restore() = Unit

        override fun translate(x: Float, y: Float) = Unit

        override fun scale(x: Float, y: Float) = Unit

        override fun clipRect(rect: Rect) = true

        override fun drawRect(left: Float, top: Float, right: Float, bottom: Float, paint: Paint) =
            Unit

        override fun drawLines(points: FloatArray, paint: Paint) = Unit

        override fun drawPath(path: Path, paint: Paint) = Unit

        override fun drawText(text: String, x: Float, y: Float, paint: Paint) = Unit

        override fun drawGlyphs(
            ids: IntArray,
            firstId: Int,
            origins: FloatArray,
            firstOrigin: Int,
            count: Int,
            font: Font,
            paint: Paint
        ) {
            glyphRuns++
            glyphs += count
        }
    }

    /** A picture of 10 units by 10, at 10 pixels to the unit. */
    private fun painted(layer: Layer): Bitmap {
        if (services.session == null) launch()
        val pose = Pose().apply { unit = 10f }.apply { clip.set(0, 0, 100, 100) }
        return Bitmap.createBitmap(100, 100, Bitmap.Config.ARGB_8888).also {
            Drawing(pictureOf(10, layer), Look(content, app)).paint(Canvas(it), pose)
        }
    }

    private fun Bitmap.inked() = Rect().also {
        for (x in 0..<width) {
            for (y in 0..<height) {
                if (Color.alpha(getPixel(x, y)) >
                    127
                ) {
                    it.union(x, y, x + 1, y + 1)
                }
            }
        }
    }

    private fun Bitmap.ink() =
        (0..<width * height).sumOf { Color.alpha(getPixel(it % width, it / width)) }.toDouble()

    @Test
    fun `a board with full notes is painted in a few runs of the glyphs in view`() {
        launch(shared(puzzleTeaching("xy_chain")))
        press("focus_tl")
        key(KeyEvent.KEYCODE_F, KeyEvent.META_SHIFT_ON)
        val tally = Tally().also(view<SurfaceCanvas>()::onDraw)
        val digits = frame.cells.sumOf { if (it.digit == 0) it.notes.countOneBits() else 1 }
        assertTrue("${tally.glyphs} of $digits", tally.glyphs in 81..digits * 2 / 3)
        assertTrue("${tally.glyphRuns}", tally.glyphRuns < 20)
    }

    @Test
    fun `painting the stage again allocates nothing`() {
        launch(shared(puzzleTeaching("xy_chain")))
        key(KeyEvent.KEYCODE_F, KeyEvent.META_SHIFT_ON)
        explain()
        val (stage, canvas) = views().filterIsInstance<SurfaceCanvas>() to Tally()
        val threads = ManagementFactory.getThreadMXBean() as com.sun.management.ThreadMXBean
        // The first draws link their calls, and the JVM allocates for that.
        val least =
            (1..300).minOf {
                val before = threads.currentThreadAllocatedBytes
                for (index in stage.indices) stage[index].onDraw(canvas)
                threads.currentThreadAllocatedBytes - before
            }
        assertTrue(canvas.glyphs > 0)
        assertEquals(0, least)
    }

    @Test
    fun `a tick of the clock repaints the top line alone`() {
        play()
        val stage = views().filterIsInstance<SurfaceCanvas>()
        stage.forEach { shadowOf(it).clearWasInvalidated() }
        pass(1000)
        val topLine = content.surfaces.first { it.id == SurfaceId.TOP_LINE }.area
        assertEquals(
            listOf(topLine.toPixels(root.dp(1f))),
            stage.filter { shadowOf(it).wasInvalidated() }.map { it.area }
        )
    }

    @Test
    fun `a glyph is centred on its place, and is as heavy as text of its weight`() {
        for (weight in listOf(400, 500, 600)) {
            val eight = layer(
                LayerKind.GLYPHS,
                Color.BLACK,
                5,
                5
            ).copy(text = "8", size = 8.0, weight = weight)
            val text = eight.copy(
                kind = LayerKind.TEXT,
                numbers = layer(LayerKind.TEXT, 0, 5, 5, 10, 0.5).numbers
            )
            assertEquals(50f, painted(eight).inked().exactCenterX(), 1f)
            assertEquals(50f, painted(eight).inked().exactCenterY(), 1f)
            assertEquals(1.0, painted(eight).ink() / painted(text).ink(), 0.01)
        }
    }

    @Test
    fun `text that is too wide is painted smaller`() {
        val text = layer(LayerKind.TEXT, Color.BLACK, 9, 5, 6, 1).copy(text = "HHHHHH", size = 8.0)
        val inked = painted(text).inked()
        assertEquals(30f, inked.left.toFloat(), 2f)
        assertEquals(90f, inked.right.toFloat(), 2f)
    }

    @Test
    fun `a figure that runs the other way round cuts a hole`() {
        val hole = arrayOf(0, 3, 3, 1, 3, 7, 1, 7, 7, 1, 7, 3, 3)
        assertEquals(
            0,
            painted(layer(LayerKind.FILL, Color.RED, *square(1, 9), *hole)).getPixel(50, 50)
        )
        val both = painted(layer(LayerKind.FILL, Color.RED, *square(1, 9), *square(3, 7)))
        assertEquals(Color.RED to Rect(10, 10, 90, 90), both.getPixel(50, 50) to both.inked())
    }

    @Test
    fun `a line's width is in points, and a layer shows only between its scales`() {
        val line = layer(LayerKind.STROKE, Color.RED, 0, 1, 5, 1, 9, 5).copy(size = 4.0)
        assertEquals(Rect(8, 48, 92, 52), painted(line).inked())
        assertEquals(4, painted(line.copy(colour = 0xEEFF0000.toInt())).inked().height())
        assertEquals(4, painted(line.copy(fromScale = 10.0)).inked().height())
        assertTrue(painted(line.copy(toScale = 10.0)).inked().isEmpty)
    }
}
