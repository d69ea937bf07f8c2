package app.samurai.page

import android.view.ViewGroup.LayoutParams.WRAP_CONTENT
import android.view.accessibility.AccessibilityNodeInfo
import android.widget.Switch
import app.samurai.R
import app.samurai.core.PageRow
import app.samurai.look.dp
import app.samurai.look.twoColours

/** A setting. The whole row is the switch, to a finger and to a screen reader. */
class SwitchRow(kit: PageKit) :
    ItemFace(kit, isFilled = false),
    Row<PageRow.Switch> {
    private val switch = Switch(context, null, 0, R.style.Switch)

    init {
        val checked = android.R.attr.state_checked
        switch.thumbTintList = twoColours(checked, kit.look.onAccent, kit.look.secondaryText)
        switch.trackTintList = twoColours(checked, kit.look.accent, kit.look.divider)
        switch.isClickable = false
        switch.importantForAccessibility = IMPORTANT_FOR_ACCESSIBILITY_NO
        addView(switch, LayoutParams(WRAP_CONTENT, WRAP_CONTENT).apply { marginStart = dp(12) })
    }

    override fun show(row: PageRow.Switch) {
        show(row.item)
        switch.isChecked = row.item.on
        // A change of state description is what makes TalkBack say the new state.
        stateDescription = switch.stateDescription
    }

    override fun getAccessibilityClassName(): CharSequence = Switch::class.java.name

    override fun onInitializeAccessibilityNodeInfo(node: AccessibilityNodeInfo) {
        super.onInitializeAccessibilityNodeInfo(node)
        node.isCheckable = true
        // The three-state form needs Android 16.
        @Suppress("DEPRECATION")
        node.isChecked = switch.isChecked
    }
}
