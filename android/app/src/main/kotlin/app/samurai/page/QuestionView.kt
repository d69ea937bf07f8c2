package app.samurai.page

import android.content.Context
import android.graphics.Insets
import android.view.Gravity
import android.view.ViewGroup.LayoutParams.WRAP_CONTENT
import android.widget.FrameLayout
import app.samurai.core.Ground
import app.samurai.core.Input
import app.samurai.core.Page
import app.samurai.look.Look
import app.samurai.look.dp
import app.samurai.look.rounded
import kotlin.math.min

/** A question on a card, over the dimmed screen. */
class QuestionView(context: Context, send: (Input) -> Unit) : FrameLayout(context) {
    val card = PageView(context, send)

    init {
        setBackgroundColor(SCRIM)
        // As a tap on Cancel, so that the core drops the second half of a double tap.
        setOnClickListener { send(Input.Tap("cancel")) }
        isFocusable = false
        importantForAccessibility = IMPORTANT_FOR_ACCESSIBILITY_NO
        card.setOnTouchListener { _, _ -> true }
        card.clipToOutline = true
        addView(card, LayoutParams(0, WRAP_CONTENT, Gravity.CENTER))
    }

    fun show(question: Page, look: Look) {
        // Its answers come last, and stay in sight while the rest scrolls.
        val answers = question.groups.takeLast(1).map { it.copy(ground = Ground.FOOTER) }
        card.show(question.copy(groups = question.groups.dropLast(1) + answers), look)
        card.background = rounded(look.background, 28)
    }

    fun avoid(bars: Insets) {
        val margin = dp(16)
        setPadding(bars.left + margin, bars.top + margin, bars.right + margin, bars.bottom + margin)
    }

    override fun onMeasure(widthSpec: Int, heightSpec: Int) {
        val room = MeasureSpec.getSize(widthSpec) - paddingLeft - paddingRight
        card.layoutParams.width = min(room, dp(440))
        super.onMeasure(widthSpec, heightSpec)
    }

    private companion object {
        const val SCRIM = 0x8C000000.toInt()
    }
}
