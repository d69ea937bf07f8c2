package app.samurai

import android.graphics.PointF
import android.view.Display
import android.view.InputDevice
import android.view.KeyEvent
import android.view.MotionEvent
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.annotation.Config
import org.robolectric.shadows.ShadowDisplayManager

class MovingTest : PhoneTest() {
    /** The top-left cell of the grid that is zoomed into, or null for the whole board. */
    private val zoomedInto
        get() =
            frame.cells.takeIf { cells -> cells.any { it.peeking } }?.first { !it.peeking }?.index

    private fun pinch(centre: PointF, from: Float, to: Float) {
        fun fingers(reach: Float) =
            arrayOf(PointF(centre.x - reach, centre.y), PointF(centre.x + reach, centre.y))
        val second = 1 shl MotionEvent.ACTION_POINTER_INDEX_SHIFT
        touch(MotionEvent.ACTION_DOWN, fingers(from)[0])
        touch(MotionEvent.ACTION_POINTER_DOWN or second, *fingers(from))
        touch(MotionEvent.ACTION_MOVE, *fingers(to))
        touch(MotionEvent.ACTION_POINTER_UP or second, *fingers(to))
        touch(MotionEvent.ACTION_UP, fingers(to)[0])
        pass()
    }

    @Test
    fun `a tap zooms in, a peeking cell crosses over, and the map goes back`() {
        play()
        tap(centreOf(cell(2, 3)))
        assertEquals(cell(0, 0) to cell(2, 3), zoomedInto to chosen)
        tap(centreOf(cell(7, 9)))
        assertEquals(cell(6, 6) to cell(7, 9), zoomedInto to chosen)
        press("focus_br")
        assertEquals(cell(12, 12), zoomedInto)
        press("map")
        assertEquals(null, zoomedInto)
        press("map")
        assertEquals(cell(12, 12), zoomedInto)
    }

    @Test
    fun `the board glides into a grid and then rests`() {
        play()
        touch(MotionEvent.ACTION_DOWN, centreOf(cell(10, 10)))
        touch(MotionEvent.ACTION_UP, centreOf(cell(10, 10)))
        val (early, late, resting, later) =
            listOf(64L, 64, 300, 100).map {
                pass(it)
                picture()
            }
        assertFalse(early.sameAs(late) || late.sameAs(resting))
        assertTrue(resting.sameAs(later))
    }

    @Test
    fun `a pinch zooms about the fingers, and the view stays where they leave it`() {
        play()
        press("focus_c")
        val (size, middle) = cellSize to centreOf(cell(10, 10))
        pinch(middle, from = 100f, to = 140f)
        assertEquals(1.4, cellSize / size, 0.01)
        assertEquals(middle.x, centreOf(cell(10, 10)).x, 1f)
        assertEquals(null, chosen)
        pinch(middle, from = 200f, to = 30f)
        assertTrue(board.contains(boundsOf("cell_0")) && board.contains(boundsOf("cell_440")))
    }

    @Test
    fun `a drag leaves the board between two grids, where a tap and a kill leave it too`() {
        play()
        press("focus_tl")
        val (from, to) = centreOf(cell(7, 7)) to centreOf(cell(4, 4))
        touch(MotionEvent.ACTION_DOWN, from)
        touch(MotionEvent.ACTION_MOVE, to)
        pass()
        touch(MotionEvent.ACTION_UP, to)
        pass()
        tap(centreOf(cell(9, 9)))
        killAndLaunch()
        press("continue")
        assertEquals(to.x, centreOf(cell(7, 7)).x, 1f)
        assertEquals(to.y, centreOf(cell(7, 7)).y, 1f)
        assertEquals(cell(9, 9), chosen)
    }

    @Test
    fun `a hold and a drag choose several cells, and one key notes them all`() {
        play("level_hard")
        press("focus_tl")
        val path = (0..7).map { cell(4, it) }
        val empty = path.filter { frame.cellAt(it).digit == 0 }
        touch(MotionEvent.ACTION_DOWN, centreOf(path.first()))
        pass(500)
        touch(MotionEvent.ACTION_MOVE, centreOf(path.last()))
        touch(MotionEvent.ACTION_UP, centreOf(path.last()))
        press("digit_4")
        assertTrue(empty.size > 2)
        assertEquals(empty, frame.cells.filter { it.notes == 0b1000 }.map { it.index })
    }

    @Test
    fun `a held key pencils while NOTES is off`() {
        play()
        val cell = chooseEmptyCell()
        touch(MotionEvent.ACTION_DOWN, centreOf("digit_5"))
        pass(500)
        touch(MotionEvent.ACTION_UP, centreOf("digit_5"))
        assertEquals(0 to 0b10000, frame.cellAt(cell).run { digit to notes })
    }

    @Test
    fun `a wheel zooms with Ctrl, and scrolls without`() {
        fun roll(meta: Int) {
            val mouse = arrayOf(MotionEvent.PointerProperties())
            val place = MotionEvent.PointerCoords().apply {
                x = board.exactCenterX()
                y = board.exactCenterY()
                setAxisValue(MotionEvent.AXIS_VSCROLL, 1f)
            }
            val (scroll, source) = MotionEvent.ACTION_SCROLL to InputDevice.SOURCE_MOUSE
            activity.dispatchGenericMotionEvent(
                MotionEvent.obtain(
                    0, 0, scroll, 1, mouse,
                    arrayOf(
                        place
                    ),
                    meta, 0, 1f, 1f, 0, 0, source, 0
                )
            )
        }
        play()
        val whole = cellSize
        roll(KeyEvent.META_CTRL_ON)
        assertTrue(cellSize > whole)
        val before = centreOf(cell(10, 10))
        roll(0)
        assertTrue(centreOf(cell(10, 10)).y > before.y)
    }

    @Test
    fun `a touch that the system takes away chooses nothing`() {
        play()
        touch(MotionEvent.ACTION_DOWN, centreOf(cell(1, 1)))
        touch(MotionEvent.ACTION_CANCEL, centreOf(cell(1, 1)))
        assertEquals(null to null, zoomedInto to chosen)
    }

    @Test
    @Config(qualifiers = "w1280dp-h800dp-land-mdpi")
    fun `a tablet does not zoom`() {
        play()
        tap(centreOf(cell(19, 2)))
        assertEquals(null to cell(19, 2), zoomedInto to chosen)
    }

    @Test
    fun `two fingers on a trackpad scroll the board, and choose nothing`() {
        play()
        press("focus_c")
        val before = centreOf(cell(10, 10))
        val swipe = MotionEvent.CLASSIFICATION_TWO_FINGER_SWIPE
        for (action in listOf(
            MotionEvent.ACTION_DOWN,
            MotionEvent.ACTION_MOVE,
            MotionEvent.ACTION_UP
        )) {
            val place = MotionEvent.PointerCoords().apply {
                x = before.x
                y = before.y
                if (action ==
                    MotionEvent.ACTION_MOVE
                ) {
                    setAxisValue(MotionEvent.AXIS_GESTURE_SCROLL_Y_DISTANCE, 90f)
                }
            }
            val event = MotionEvent.obtain(
                0, 0, action, 1, arrayOf(MotionEvent.PointerProperties()), arrayOf(place), 0, 0,
                1f, 1f, 0, 0, InputDevice.SOURCE_MOUSE, 0, 0, swipe
            )
            activity.dispatchTouchEvent(event!!)
        }
        assertEquals(before.y - 90, centreOf(cell(10, 10)).y, 1f)
        assertEquals(null, chosen)
    }

    @Test
    fun `the top refresh rate is asked for only around a touch`() {
        val modes = listOf(60f, 120f).mapIndexed { id, rate -> Display.Mode(id, 720, 1440, rate) }
        ShadowDisplayManager.setSupportedModes(Display.DEFAULT_DISPLAY, *modes.toTypedArray())
        play()
        pass(2000)
        assertEquals(0f, activity.window.attributes.preferredRefreshRate)
        touch(MotionEvent.ACTION_DOWN, centreOf(cell(1, 1)))
        assertEquals(120f, activity.window.attributes.preferredRefreshRate)
    }
}
