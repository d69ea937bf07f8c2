package app.samurai.page

import android.view.Gravity
import android.view.ViewGroup.LayoutParams.WRAP_CONTENT
import android.view.accessibility.AccessibilityNodeInfo
import android.widget.Button
import android.widget.LinearLayout
import app.samurai.R
import app.samurai.core.Item
import app.samurai.core.Tone
import app.samurai.look.CARD_RADIUS
import app.samurai.look.DISABLED_ALPHA
import app.samurai.look.centred
import app.samurai.look.column
import app.samurai.look.dp
import app.samurai.look.label
import app.samurai.look.pad
import app.samurai.look.pressable
import app.samurai.look.rounded
import app.samurai.look.show
import app.samurai.look.wash
import app.samurai.paint.PictureView

/**
 * What there is to press of a button or a switch: an icon, and a label over its detail. It is a
 * filled button, or else a line of a list.
 */
open class ItemFace(kit: PageKit, private val isFilled: Boolean) : LinearLayout(kit.context) {
    private val look = kit.look
    private val icon = PictureView(context, look)
    private val name = label(if (isFilled) R.style.Text_Strong else R.style.Text, look)
    private val detail = label(R.style.Text_Detail, look)
    var item: Item? = null
        private set

    init {
        gravity = Gravity.CENTER
        minimumHeight = dp(54)
        pad(16, 8)
        setOnClickListener { item?.let { kit.click(this, it.id) } }

        val lines = column()
        lines.importantForAccessibility = IMPORTANT_FOR_ACCESSIBILITY_NO_HIDE_DESCENDANTS
        if (isFilled) listOf(name, detail).forEach { it.centred() }
        lines.addView(name)
        lines.addView(detail)
        val gap = dp(if (isFilled) 6 else 16)
        addView(icon, LayoutParams(WRAP_CONTENT, WRAP_CONTENT).apply { marginEnd = gap })
        addView(lines, LayoutParams(WRAP_CONTENT, WRAP_CONTENT, if (isFilled) 0f else 1f))
    }

    fun show(next: Item) {
        if (next.tone != item?.tone) colour(next.tone)
        item = next
        name.show(next.label)
        detail.show(next.detail)
        icon.show(next.icon)
        contentDescription = next.spoken
        isEnabled = next.enabled
        alpha = if (next.enabled) 1f else DISABLED_ALPHA
    }

    private fun colour(tone: Tone) {
        val (fill, ink) =
            when {
                tone == Tone.DESTRUCTIVE -> wash(look.danger) to look.danger
                !isFilled -> look.card to look.text
                tone == Tone.PRIMARY -> look.accent to look.onAccent
                else -> look.selected to look.accent
            }
        if (isFilled) background = rounded(fill, CARD_RADIUS)

        val mark = if (isFilled) ink else look.accent
        foreground = pressable(if (isFilled) CARD_RADIUS else 0, mark)
        name.setTextColor(ink)
        detail.setTextColor(if (isFilled) ink else look.secondaryText)
    }

    override fun getAccessibilityClassName(): CharSequence = Button::class.java.name

    override fun onInitializeAccessibilityNodeInfo(node: AccessibilityNodeInfo) {
        super.onInitializeAccessibilityNodeInfo(node)
        // UI tests find a control by it.
        node.viewIdResourceName = item?.id
    }
}
