package app.samurai

import android.graphics.Rect
import android.view.MotionEvent
import android.view.accessibility.AccessibilityEvent
import android.view.accessibility.AccessibilityManager
import android.view.accessibility.AccessibilityNodeInfo
import android.view.accessibility.AccessibilityNodeInfo.ACTION_CLICK
import android.view.accessibility.AccessibilityNodeProvider.HOST_VIEW_ID
import app.samurai.reader.StageNodes
import app.samurai.stage.StageCanvas
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotEquals
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Test
import org.robolectric.Shadows.shadowOf

@Suppress("DEPRECATION") // Announcements and two-state switches, which older phones need.
class ScreenReaderTest : PhoneTest() {
    private val service
        get() = shadowOf(app.getSystemService(AccessibilityManager::class.java))

    private val nodes
        get() = view<StageCanvas>().accessibilityNodeProvider as StageNodes

    private fun info(id: String) = nodes.createAccessibilityNodeInfo(nodes.numberOf(id))!!

    private fun offered(): List<String> = nodes.createAccessibilityNodeInfo(HOST_VIEW_ID)!!.run {
        (0..<childCount)
            .map { AccessibilityNodeInfo.getVirtualDescendantId(getChildId(it)) }
            .map { nodes.createAccessibilityNodeInfo(it)!!.viewIdResourceName }
    }

    private fun heard(type: Int) = service.sentAccessibilityEvents.filter { it.eventType == type }

    private fun act(id: String, action: Int = ACTION_CLICK) =
        assertTrue(nodes.performAction(nodes.numberOf(id), action, null))

    private fun explore(x: Float, y: Float): String {
        val event = MotionEvent.obtain(0, 0, MotionEvent.ACTION_HOVER_MOVE, x, y, 0)
        view<StageCanvas>().dispatchHoverEvent(event)
        return heard(AccessibilityEvent.TYPE_VIEW_HOVER_ENTER).last().contentDescription.toString()
    }

    @Before
    fun switchOn() {
        service.setEnabled(true)
        service.setTouchExplorationEnabled(true)
    }

    @Test
    fun `each cell in view is a node that says what and where it is`() {
        play()
        assertEquals(services.game.nodes().map { it.id }, offered())
        val cell = chooseEmptyCell()
        press("notes", "digit_3", "digit_4")
        assertTrue(info("cell_$cell").run { isSelected && "3 and 4" in contentDescription })
        assertEquals(boundsOf("cell_$cell"), Rect().also(info("cell_$cell")::getBoundsInScreen))
        assertTrue(info("notes").isChecked)
        assertTrue(offered().count { it.startsWith("cell_") } in 81..180)
    }

    @Test
    fun `the grid in view is read through before its neighbours`() {
        play()
        tapCell(cell(10, 10))
        val cells = offered().filter { it.startsWith("cell_") }
        assertTrue(cells.size > 81)
        assertEquals(
            frame.cells.filterNot {
                it.peeking
            }.map { "cell_${it.index}" },
            cells.take(81)
        )
    }

    @Test
    fun `what a hold does is an action of the key's node`() {
        play()
        val cell = chooseEmptyCell()
        act("digit_5", info("digit_5").actionList.single { it.label != null }.id)
        assertEquals(0 to 0b10000, frame.cellAt(cell).run { digit to notes })
    }

    @Test
    fun `exploring by touch finds what is under the finger, and the focus stays on it`() {
        play()
        tapCell(cell(1, 1))
        assertEquals(node("cell_23").label, centreOf(23).run { explore(x, y) })
        // Cells that are out of sight lie under the pad.
        assertEquals(node("digit_1").label, centreOf("digit_1").run { explore(x, y) })
        act("cell_23", AccessibilityNodeInfo.ACTION_ACCESSIBILITY_FOCUS)
        pass(2000)
        assertTrue(info("cell_23").isAccessibilityFocused)
    }

    @Test
    fun `a whole game can be played through nodes alone`() {
        play()
        val solution = frame.solution()
        for (cell in frame.cells.filter { it.digit == 0 }) {
            act("cell_${cell.index}")
            act("digit_${solution[cell.index]}")
        }
        pass(5000)
        assertEquals("results", screen)
        assertNotEquals(0, heard(AccessibilityEvent.TYPE_ANNOUNCEMENT).size)
    }

    @Test
    fun `a switch says its state, and keeps its view when it flips`() {
        launch()
        press("preferences")
        val switch = control("haptics")
        val on = switch.createAccessibilityNodeInfo()
        switch.performAccessibilityAction(ACTION_CLICK, null)
        val off = switch.createAccessibilityNodeInfo()
        assertEquals(
            Triple(true, false, true),
            Triple(on.isChecked, off.isChecked, switch.isAttachedToWindow)
        )
        assertNotEquals(on.stateDescription.toString(), off.stateDescription.toString())
    }

    @Test
    fun `a button's detail is said once`() {
        play()
        killAndLaunch()
        val said = control("continue").createAccessibilityNodeInfo()
        assertEquals(1, Regex("Easy").findAll(said.contentDescription).count())
        assertEquals(0, said.childCount)
    }
}
