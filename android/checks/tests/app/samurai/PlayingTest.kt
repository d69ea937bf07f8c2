package app.samurai

import android.view.HapticFeedbackConstants
import app.samurai.core.Ink
import app.samurai.look.dp
import app.samurai.look.toPixels
import app.samurai.stage.CaptionView
import app.samurai.stage.StageCanvas
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNotEquals
import org.junit.Assert.assertTrue
import org.junit.Assume.assumeNotNull
import org.junit.Test
import org.robolectric.Shadows.shadowOf

class PlayingTest : PhoneTest() {
    @Test
    fun `undo restores the notes that a digit replaced, and redo the digit`() {
        play()
        val cell = chooseEmptyCell()
        press("notes", "digit_2", "digit_7", "notes")
        assertEquals(0b1000010, frame.cellAt(cell).notes)
        press("digit_4")
        assertEquals(4 to 0, frame.cellAt(cell).run { digit to notes })
        press("undo")
        assertEquals(0 to 0b1000010, frame.cellAt(cell).run { digit to notes })
        press("redo")
        assertEquals(4, frame.cellAt(cell).digit)
        press("erase")
        assertEquals(0, frame.cellAt(cell).digit)
    }

    @Test
    fun `the third wrong digit loses a game of three lives`() {
        play("mistakes_three_lives")
        val cell = chooseEmptyCell()
        val wrong = (1..9) - frame.solution().getValue(cell)
        press("digit_${wrong[0]}", "digit_${wrong[1]}")
        assertEquals(Ink.MISTAKE, frame.cellAt(cell).ink)
        assertEquals(2, frame.mistakes)
        assertEquals(
            HapticFeedbackConstants.REJECT,
            shadowOf(view<ScreenView>()).lastHapticFeedbackPerformed()
        )
        press("digit_${wrong[2]}")
        pass(5000)
        assertShows("Out of lives")
    }

    @Test
    fun `a published puzzle is played by touch, killed, continued and won`() {
        val published = publishedPuzzle()
        assumeNotNull(published)
        val (givens, solution) = published!!
        launch(shared(givens))
        winAcrossAKill { solution[it].digitToInt() }
    }

    @Test
    fun `so is a puzzle of the app's own`() {
        play()
        winAcrossAKill(frame.solution()::getValue)
    }

    private fun winAcrossAKill(answer: (cell: Int) -> Int) {
        val empty = frame.cells.filter { it.digit == 0 }.map { it.index }
        for ((n, cell) in empty.sortedBy { it % 21 / 6 * 4 + it / 21 / 6 }.withIndex()) {
            if (n == empty.size / 2) {
                val cells = frame.cells
                killAndLaunch()
                press("continue")
                assertEquals(cells, frame.cells)
            }
            tapCell(cell)
            press("digit_${answer(cell)}")
        }
        assertEquals("ending", screen)
        val rippling = picture()
        pass(200)
        assertFalse(rippling.sameAs(picture()))
        pass(5000)
        assertShows("Solved!")
        killAndLaunch()
        assertTrue(items().none { it.id == "continue" })
    }

    @Test
    fun `the clock runs on screen by itself and stops in the menu`() {
        play()
        pass(65_000 - frame.clockMs)
        assertShows("1:05")
        press("menu")
        assertTrue(views().none { it is StageCanvas })
        pass(600_000)
        press("resume")
        pass(2000)
        assertShows("1:07")
    }

    @Test
    fun `a new puzzle asks first, and cancelling it keeps the old game`() {
        play()
        val givens = frame.givens()
        chooseEmptyCell()
        press("digit_1", "menu", "new_puzzle", "level_einstein", "play")
        assertEquals("question", screen)
        holdsWork = true
        press("confirm")
        assertShows("Generating a new puzzle")
        press("cancel")
        holdsWork = false
        press("continue")
        assertEquals(givens, frame.givens())
    }

    @Test
    fun `a hint's words are native text, and it applies as one move`() {
        launch(shared(puzzleTeaching("naked_pair")))
        val before = frame.cells.map { it.notes }
        explain()
        val caption = content.panel!!
        assertShows(caption.body)
        assertEquals(caption.area.toPixels(root.dp(1f)), view<CaptionView>().bounds())
        while (content.panel != null) press("hint")
        assertTrue(views().none { it is CaptionView })
        assertNotEquals(before, frame.cells.map { it.notes })
        press("undo")
        assertEquals(before, frame.cells.map { it.notes })
    }

    @Test
    fun `a digit sounds until sound is switched off`() {
        play()
        val pool = shadowOf(services.sounds.pool)
        fun sounded() = app.cacheDir.listFiles()!!.any { pool.wasPathPlayed(it.path) }
        chooseEmptyCell()
        press("digit_1")
        assertTrue(sounded())
        pool.clearPlayed()
        press("menu", "sound", "resume", "digit_2")
        assertFalse(sounded())
    }

    @Test
    fun `the screen stays on over the board, until ten minutes pass with no input`() {
        launch()
        services.session!!.run { setSettings(settings().copy(keepScreenOn = true)) }
        press("play")
        assertTrue(view<ScreenView>().keepScreenOn)
        pass(601_000)
        assertFalse(view<ScreenView>().keepScreenOn)
    }
}
