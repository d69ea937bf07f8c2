package app.samurai.reader

import android.view.View
import android.view.accessibility.AccessibilityNodeInfo
import android.view.accessibility.AccessibilityNodeInfo.AccessibilityAction
import android.widget.Button
import android.widget.ToggleButton
import app.samurai.core.NodeRole
import app.samurai.core.ReaderNode

/** Above the framework's own actions, and the app's resource ids. */
private const val FIRST_ACTION = 0x7F7F0000

val ReaderNode.isPressable: Boolean
    get() = role != NodeRole.TEXT

/** TalkBack names a role after the widget that has it. */
val ReaderNode.className: String
    get() = when (role) {
        NodeRole.BUTTON -> Button::class.java.name
        NodeRole.TOGGLE -> ToggleButton::class.java.name
        NodeRole.CELL, NodeRole.TEXT -> View::class.java.name
    }

fun AccessibilityNodeInfo.describe(node: ReaderNode) {
    className = node.className
    contentDescription = node.label
    isEnabled = node.enabled || !node.isPressable
    isScreenReaderFocusable = true
    isClickable = node.isPressable
    isCheckable = node.role == NodeRole.TOGGLE
    // The three-state form needs Android 16.
    @Suppress("DEPRECATION")
    isChecked = isCheckable && node.on
    isSelected = !isCheckable && node.on
    if (node.isPressable && node.enabled) addAction(AccessibilityAction.ACTION_CLICK)
    node.actions.forEachIndexed { n, it ->
        addAction(AccessibilityAction(FIRST_ACTION + n, it.label))
    }
}

/** What a screen reader's [action] presses, if it is one of this node's. */
fun ReaderNode.pressedBy(action: Int): String? = when (action) {
    AccessibilityNodeInfo.ACTION_CLICK -> id.takeIf { isPressable }
    else -> actions.getOrNull(action - FIRST_ACTION)?.id
}
