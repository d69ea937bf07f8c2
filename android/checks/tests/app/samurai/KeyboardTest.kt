package app.samurai

import android.view.KeyEvent
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Test

class KeyboardTest : PhoneTest() {
    /** A key that types [plain], or [shifted] with Shift. As on a phone, Ctrl makes it type nothing. */
    private fun type(code: Int, plain: Char?, shifted: Char? = plain, meta: Int = 0): Boolean {
        val event = object : KeyEvent(0, 0, ACTION_DOWN, code, 0, meta) {
            override fun getUnicodeChar(held: Int): Int = when {
                held and META_CTRL_ON != 0 -> null
                held and META_SHIFT_ON != 0 -> shifted
                else -> plain
            }?.code ?: 0
        }
        return activity.dispatchKeyEvent(event).also { pass() }
    }

    @Test
    fun `a key does what it says on French and Russian layouts and on the number pad`() {
        play()
        val cell = chooseEmptyCell()
        fun held() = frame.cellAt(cell).run { digit to notes }
        type(KeyEvent.KEYCODE_6, '-', '6')
        assertEquals(0 to 0, held())
        type(KeyEvent.KEYCODE_6, '-', '6', KeyEvent.META_SHIFT_ON)
        assertEquals(6 to 0, held())
        type(KeyEvent.KEYCODE_Z, 'я', meta = KeyEvent.META_CTRL_ON)
        assertEquals(0 to 0, held())
        assertFalse(type(KeyEvent.KEYCODE_NUMPAD_2, plain = null))
        type(KeyEvent.KEYCODE_N, 'т')
        type(KeyEvent.KEYCODE_NUMPAD_2, '2', meta = KeyEvent.META_NUM_LOCK_ON)
        assertEquals(0 to 0b10, held())
    }

    @Test
    fun `a keyboard moves, enters, pencils, undoes and pauses`() {
        play()
        key(KeyEvent.KEYCODE_M)
        press("focus_c")
        key(KeyEvent.KEYCODE_DPAD_DOWN)
        key(KeyEvent.KEYCODE_D)
        assertEquals(cell(10, 11), chosen)
        while (frame.cellAt(chosen!!).given) key(KeyEvent.KEYCODE_DPAD_LEFT)
        val cell = chosen!!
        key(KeyEvent.KEYCODE_3, KeyEvent.META_SHIFT_ON)
        assertEquals(0b100, frame.cellAt(cell).notes)
        key(KeyEvent.KEYCODE_8)
        assertEquals(8, frame.cellAt(cell).digit)
        key(KeyEvent.KEYCODE_Z, KeyEvent.META_CTRL_ON)
        assertEquals(0, frame.cellAt(cell).digit)
        key(KeyEvent.KEYCODE_P)
        assertEquals("paused", screen)
        key(KeyEvent.KEYCODE_ESCAPE)
        assertEquals("play", screen)
        assertFalse(key(KeyEvent.KEYCODE_TAB, KeyEvent.META_ALT_ON))
    }

    @Test
    fun `on a page, Enter presses the control that has the focus`() {
        launch()
        assertTrue(control("level_hard").requestFocusFromTouch())
        key(KeyEvent.KEYCODE_ENTER)
        assertTrue(control("level_hard").isFocused)
        control("play").requestFocus()
        key(KeyEvent.KEYCODE_ENTER)
        assertShows("Hard")
        key(KeyEvent.KEYCODE_P)
        assertTrue(control("resume").isFocused)
    }

    @Test
    fun `a held arrow repeats, but a held digit is pencilled once`() {
        fun hold(code: Int, strokes: Int) = repeat(strokes) {
            activity.dispatchKeyEvent(KeyEvent(0, 0, KeyEvent.ACTION_DOWN, code, it))
        }
        play()
        val cell = frame.cells.first { it.digit == 0 }.index
        tapCell(cell)
        press("notes")
        hold(KeyEvent.KEYCODE_3, strokes = 6)
        assertEquals(0b100, frame.cellAt(cell).notes)
        hold(KeyEvent.KEYCODE_DPAD_DOWN, strokes = 3)
        assertEquals(cell + 3 * 21, chosen)
    }
}
