package app.samurai

import android.view.MotionEvent
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test

/** Home, the first minute, coming back, and an expert's pencil. */
class PencilTest : PhoneTest() {
    private fun says(cell: Int) = node("cell_$cell").label

    /** Fills in the centre grid's notes, and finds two cells that have a 5 among them. */
    private fun fives(): List<Int> {
        play("level_crazy")
        press("focus_c", "tools", "fill_grid")
        return frame.cells.filter { it.notes and 0b10000 != 0 }.map { it.index }.take(2)
    }

    @Test
    fun `the warm-up takes a digit by touch while the clock waits`() {
        skipsWarmUp = false
        play()
        press("next_tour", "cell_${cell(2, 4)}")
        val sum = (0..8).sumOf { says(cell(2, it))[0].digitToIntOrNull() ?: 0 }
        press("digit_${45 - sum}")
        assertShows("A shared box")
        assertEquals(0L, frame.clockMs)
    }

    @Test
    fun `after hours away the game says where it was`() {
        play()
        chooseEmptyCell()
        press("digit_1", "menu", "new_puzzle")
        pass(3 * 60 * 60 * 1000L)
        press("continue")
        assertShows("Last played 3 hours ago")
    }

    @Test
    fun `home has PLAY in sight under a game's board`() {
        play()
        press("menu", "new_puzzle")
        assertTrue(control("play").bounds().bottom <= control("daily").bounds().top)
    }

    @Test
    fun `holding NOTES makes corner marks`() {
        play()
        val cell = chooseEmptyCell()
        touch(MotionEvent.ACTION_DOWN, centreOf("notes"))
        pass(700)
        touch(MotionEvent.ACTION_UP, centreOf("notes"))
        pass()
        press("digit_4")
        assertTrue(says(cell), "corner marks 4" in says(cell))
    }

    @Test
    fun `taps colour the lit digit's notes in turn, and then link them`() {
        val (one, other) = fives()
        press("digit_5", "colours", "cell_$one", "cell_$other", "links", "cell_$one", "cell_$other")
        assertTrue(says(one), "note 5 Orange, solid link" in says(one))
        assertTrue(says(other), "note 5 Turquoise, solid link" in says(other))
    }
}
