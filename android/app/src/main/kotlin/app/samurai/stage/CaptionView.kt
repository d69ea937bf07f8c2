package app.samurai.stage

import android.content.Context
import android.util.TypedValue
import android.widget.ScrollView
import app.samurai.R
import app.samurai.core.Caption
import app.samurai.look.Look
import app.samurai.look.column
import app.samurai.look.dp
import app.samurai.look.label
import app.samurai.look.show
import app.samurai.look.toPixels

/** Running text on the stage, such as a hint. It scrolls if it does not fit. */
class CaptionView(context: Context, look: Look) : ScrollView(context) {
    private val title = label(R.style.Text_Title, look)
    private val body = label(R.style.Text, look)
    private var shown: Caption? = null

    init {
        isScrollbarFadingEnabled = false
        isVerticalFadingEdgeEnabled = true
        setFadingEdgeLength(dp(16))
        addView(column().apply { listOf(title, body).forEach(::addView) })
    }

    fun show(caption: Caption) {
        if (caption == shown) return
        if (caption.body != shown?.body) scrollTo(0, 0)
        shown = caption
        title.show(caption.title)
        title.setTextColor(caption.titleColour)
        body.show(caption.body)
        body.setTextColor(caption.bodyColour)
        for (text in listOf(title, body)) {
            // The core's size already holds the player's font scale.
            text.setTextSize(TypedValue.COMPLEX_UNIT_DIP, caption.size.toFloat())
            text.lineHeight = (text.textSize * LINE_SPACING).toInt()
        }
        val place = caption.area.toPixels(dp(1f))
        layoutParams = LayoutParams(place.width(), place.height()).apply {
            setMargins(place.left, place.top, 0, 0)
        }
    }

    private companion object {
        const val LINE_SPACING = 1.3f
    }
}
