package app.samurai

import android.window.BackEvent
import android.window.OnBackAnimationCallback
import android.window.OnBackInvokedCallback
import app.samurai.look.dp
import app.samurai.page.PageView
import app.samurai.stage.StageCanvas
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotSame
import org.junit.Assert.assertSame
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Test

class BackTest : PhoneTest() {
    private val callback: OnBackInvokedCallback?
        get() = root.viewRootImpl.onBackInvokedDispatcher.topCallback

    private val pages: List<PageView>
        get() = views().filterIsInstance<PageView>()

    private val isZoomed: Boolean
        get() = frame.cells.any { it.peeking }

    private fun swipeHalfway() = (callback as OnBackAnimationCallback).apply {
        onBackProgressed(BackEvent(0f, 0f, 0.5f, BackEvent.EDGE_LEFT))
    }

    /** The manifest asks for this, but Robolectric does not read that attribute. */
    @Before
    fun predictBack() = app.applicationInfo.setEnableOnBackInvokedCallback(true)

    @Test
    fun `back leaves the zoom, then goes home, and there is the system's`() {
        launch()
        val system = callback
        press("play")
        tapCell(cell(0, 0))
        assertNotSame(system, callback)
        callback!!.onBackInvoked()
        assertEquals(false, isZoomed)
        callback!!.onBackInvoked()
        assertEquals("start", screen)
        assertSame(system, callback)
    }

    @Test
    fun `a swipe shrinks the page over the one under it, and can be taken back`() {
        launch()
        val start = pages.single()
        press("preferences")
        val (preferences, resting) = pages.single() to picture()
        val swipe = swipeHalfway()
        assertEquals(listOf(start, preferences), pages)
        assertTrue(preferences.scaleX < 1 && preferences.translationX > 0)
        swipe.onBackCancelled()
        assertTrue(resting.sameAs(picture()))
        swipeHalfway().onBackInvoked()
        assertEquals(listOf(start) to 1f, pages to start.scaleX)
    }

    @Test
    fun `a swipe never uncovers a paused board`() {
        play()
        press("menu")
        swipeHalfway()
        assertTrue(pages.single().scaleX < 1 && views().none { it is StageCanvas })
    }

    @Test
    fun `a pan from the edge is the board's only while it is zoomed`() {
        play()
        val stage = view<StageCanvas>()
        assertTrue(stage.systemGestureExclusionRects.isEmpty())
        tapCell(cell(10, 10))
        val band = stage.systemGestureExclusionRects.single()
        assertEquals(board.left to board.right, band.left to band.right)
        assertTrue(band.height() in root.dp(199)..root.dp(200))
        press("map")
        assertTrue(stage.systemGestureExclusionRects.isEmpty())
    }

    @Test
    @Suppress("DEPRECATION")
    fun `the back button of older phones goes the same way`() {
        play()
        tapCell(cell(0, 0))
        activity.onBackPressed()
        assertEquals(false to false, isZoomed to activity.isFinishing)
        repeat(2) { activity.onBackPressed() }
        assertTrue(activity.isFinishing)
    }
}
