package app.samurai

import android.graphics.PointF
import android.view.KeyEvent
import android.view.View
import android.view.accessibility.AccessibilityNodeInfo.ACTION_CLICK
import android.widget.RadioButton
import app.samurai.core.Input
import app.samurai.page.PageView
import app.samurai.page.QuestionView
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.annotation.Config

/** A second tap never presses what the first one brought under the finger. */
@Config(qualifiers = "w390dp-h844dp-xhdpi")
class SlipTest : PhoneTest() {
    private fun doubleTap(point: PointF) {
        tap(point, thenPassMs = 180)
        tap(point)
    }

    private fun askToGiveUp() {
        play()
        chooseEmptyCell()
        press("digit_1", "menu", "new_puzzle")
        doubleTap(aimAt("play"))
    }

    @Test
    fun `a double tap to zoom chooses the first tap's cell`() {
        play()
        doubleTap(centreOf(cell(2, 3)))
        assertEquals(cell(2, 3), chosen)
    }

    @Test
    fun `a double tap on RESUME leaves the board as it was`() {
        play()
        chooseEmptyCell()
        val cells = frame.cells
        press("menu")
        doubleTap(aimAt("resume"))
        assertEquals("play" to cells, screen to frame.cells)
    }

    @Test
    fun `a double tap on a hint's Close presses nothing under it`() {
        play()
        chooseEmptyCell()
        press("digit_1", "undo")
        val before = frame.cells.map { it.digit to it.notes }
        explain()
        doubleTap(aimAt("close"))
        assertEquals("play" to before, screen to frame.cells.map { it.digit to it.notes })
    }

    @Test
    fun `a double tap on PLAY neither answers nor dismisses its question`() {
        askToGiveUp()
        assertEquals("question", screen)
        tap(PointF(2f, 2f))
        assertEquals("start", screen)
    }

    @Test
    @Config(qualifiers = "w740dp-h304dp-land-xhdpi")
    fun `in a low window, a question's answers are all in sight`() {
        askToGiveUp()
        val window = root.bounds()
        for (answer in controls()) assertTrue(answer.spoken(), window.contains(answer.bounds()))
        assertTrue(controls().size >= 2)
    }

    @Test
    fun `what lies under a question is out of reach of keys and screen readers`() {
        askToGiveUp()
        val under = view<PageView>().parent as View
        assertEquals(
            View.IMPORTANT_FOR_ACCESSIBILITY_NO_HIDE_DESCENDANTS,
            under.importantForAccessibility
        )
        assertFalse(view<RadioButton>().requestFocusFromTouch())
        key(KeyEvent.KEYCODE_ESCAPE)
        assertTrue(views().none { it is QuestionView })
        assertTrue(view<RadioButton>().requestFocusFromTouch())
    }

    @Test
    fun `quick taps on the pad all count`() {
        play()
        val cell = chooseEmptyCell()
        press("notes")
        for (digit in 1..3) tap(centreOf("digit_$digit"), thenPassMs = 80)
        assertEquals(0b111, frame.cellAt(cell).notes)
    }

    @Test
    fun `a dropped tap leaves a choice as it was, and a screen reader is never dropped`() {
        launch()
        press("help")
        tap(aimAt("back"), thenPassMs = 100)
        val hard = control("level_hard") as RadioButton
        tap(aimAt("level_hard"), thenPassMs = 200)
        assertTrue(Input.Tap("level_hard") in services.sent)
        assertFalse(hard.isChecked)
        hard.performAccessibilityAction(ACTION_CLICK, null)
        assertTrue(hard.isChecked)
    }
}
