package app.samurai.reader

import android.graphics.Rect
import android.os.Bundle
import android.view.MotionEvent
import android.view.View
import android.view.accessibility.AccessibilityEvent
import android.view.accessibility.AccessibilityManager
import android.view.accessibility.AccessibilityNodeInfo
import android.view.accessibility.AccessibilityNodeInfo.AccessibilityAction.ACTION_ACCESSIBILITY_FOCUS
import android.view.accessibility.AccessibilityNodeInfo.AccessibilityAction.ACTION_CLEAR_ACCESSIBILITY_FOCUS
import android.view.accessibility.AccessibilityNodeProvider
import app.samurai.Game
import app.samurai.core.Input
import app.samurai.core.ReaderNode

/** Shows the stage's nodes to a screen reader. They are fetched only while one is asking. */
class StageNodes(
    private val stage: View,
    private val game: Game,
    private val visiblePartOf: (ReaderNode) -> Rect?
) : AccessibilityNodeProvider() {
    private val service = stage.context.getSystemService(AccessibilityManager::class.java)

    /** Android knows a node by a number, which must stay the same from one update to the next. */
    private val numbers = HashMap<String, Int>()
    private var current: Map<Int, ReaderNode>? = null

    /** The nodes as the screen reader knows them. */
    private var told: Map<Int, ReaderNode>? = null
    private val tellChanges = Runnable { tellChanges() }
    private var focused: Int? = null
    private var hovered: Int? = null

    private val nodes: Map<Int, ReaderNode>
        get() = current ?: game.nodes().associateBy { numberOf(it.id) }.also {
            current = it
            told = told ?: it
        }

    fun numberOf(id: String): Int = numbers.getOrPut(id) { numbers.size }

    override fun createAccessibilityNodeInfo(number: Int): AccessibilityNodeInfo? {
        if (number != HOST_VIEW_ID) return nodes[number]?.let { infoOf(number, it) }
        return AccessibilityNodeInfo(stage).also { host ->
            stage.onInitializeAccessibilityNodeInfo(host)
            for ((child, node) in nodes) {
                if (visiblePartOf(node) !=
                    null
                ) {
                    host.addChild(stage, child)
                }
            }
        }
    }

    override fun findFocus(focus: Int): AccessibilityNodeInfo? {
        if (focus != AccessibilityNodeInfo.FOCUS_ACCESSIBILITY) return null
        return focused?.let(::createAccessibilityNodeInfo)
    }

    override fun performAction(number: Int, action: Int, arguments: Bundle?): Boolean {
        if (number == HOST_VIEW_ID) return stage.performAccessibilityAction(action, arguments)
        when (action) {
            ACTION_ACCESSIBILITY_FOCUS.id -> moveFocus(number)

            ACTION_CLEAR_ACCESSIBILITY_FOCUS.id -> if (focused == number) moveFocus(null)

            else -> {
                game.send(Input.Press(nodes[number]?.pressedBy(action) ?: return false))
                tell(number, AccessibilityEvent.TYPE_VIEW_CLICKED)
            }
        }
        return true
    }

    /** Exploring by touch. Returns whether a node took the event. */
    fun onHover(event: MotionEvent): Boolean {
        if (!service.isTouchExplorationEnabled) return false
        val left = hovered
        val isOver = event.action != MotionEvent.ACTION_HOVER_EXIT
        val (x, y) = event.x.toInt() to event.y.toInt()
        // What comes later in reading order lies on top.
        hovered =
            nodes.entries.findLast {
                isOver && visiblePartOf(it.value)?.contains(x, y) == true
            }?.key
        if (hovered != left) {
            tell(hovered, AccessibilityEvent.TYPE_VIEW_HOVER_ENTER)
            tell(left, AccessibilityEvent.TYPE_VIEW_HOVER_EXIT)
        }
        return hovered != null || left != null
    }

    /** The stage or its camera has changed. The screen reader hears of it once all is at rest. */
    fun onChanged() {
        current = null
        if (told == null) return
        stage.removeCallbacks(tellChanges)
        stage.postDelayed(tellChanges, REST_MS)
    }

    /** A tick of the clock changes one node, and should not have all of them read again. */
    private fun tellChanges() {
        val before = told.orEmpty()
        told = null
        if (!service.isEnabled) return
        told = nodes
        val changed = (before.keys + nodes.keys).filter { before[it] != nodes[it] }
        val only = changed.singleOrNull()?.takeIf { before[it]?.area == nodes[it]?.area }
        if (only != null) {
            tell(only, AccessibilityEvent.TYPE_WINDOW_CONTENT_CHANGED)
        } else if (changed.isNotEmpty()) {
            val change = AccessibilityEvent.CONTENT_CHANGE_TYPE_SUBTREE
            stage.parent?.notifySubtreeAccessibilityStateChanged(stage, stage, change)
        }
    }

    private fun infoOf(number: Int, node: ReaderNode) = AccessibilityNodeInfo(stage, number).apply {
        setParent(stage)
        packageName = stage.context.packageName
        describe(node)
        // For Switch Access and UI tests.
        isFocusable = node.isPressable
        viewIdResourceName = node.id
        isAccessibilityFocused = focused == number
        addAction(
            if (focused == number) ACTION_CLEAR_ACCESSIBILITY_FOCUS else ACTION_ACCESSIBILITY_FOCUS
        )
        val bounds = visiblePartOf(node)
        isVisibleToUser = stage.isShown && bounds != null
        val (x, y) = IntArray(2).also(stage::getLocationOnScreen)
        setBoundsInScreen((bounds ?: Rect()).apply { offset(x, y) })
    }

    private fun moveFocus(to: Int?) {
        val from = focused
        if (from == to) return
        focused = to
        tell(from, AccessibilityEvent.TYPE_VIEW_ACCESSIBILITY_FOCUS_CLEARED)
        tell(to, AccessibilityEvent.TYPE_VIEW_ACCESSIBILITY_FOCUSED)
        stage.invalidate()
    }

    private fun tell(number: Int?, type: Int) {
        if (number == null || !service.isEnabled) return
        val event = AccessibilityEvent(type)
        event.setSource(stage, number)
        event.packageName = stage.context.packageName
        event.className = nodes[number]?.className
        event.contentDescription = nodes[number]?.label
        event.isEnabled = true
        stage.parent?.requestSendAccessibilityEvent(stage, event)
    }

    private companion object {
        const val REST_MS = 100L
    }
}
