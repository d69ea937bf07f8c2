package app.samurai.page

import android.content.Context
import android.graphics.Insets
import android.view.Gravity
import android.view.View
import android.view.ViewGroup.LayoutParams.MATCH_PARENT
import android.view.ViewGroup.LayoutParams.WRAP_CONTENT
import android.widget.FrameLayout
import android.widget.LinearLayout
import android.widget.ScrollView
import app.samurai.R
import app.samurai.core.Ground
import app.samurai.core.Input
import app.samurai.core.Page
import app.samurai.core.RowGroup
import app.samurai.core.Tone
import app.samurai.look.Look
import app.samurai.look.centred
import app.samurai.look.column
import app.samurai.look.dp
import app.samurai.look.label
import app.samurai.look.pad
import app.samurai.look.reconcile
import app.samurai.look.show
import app.samurai.look.wash
import kotlin.math.min

/** Lays out any page: a warning, what scrolls, and a footer. */
class PageView(context: Context, private val send: (Input) -> Unit) : LinearLayout(context) {
    private val scroll = ScrollView(context)
    private var parts: Parts? = null
    private var underBar = 0

    init {
        orientation = VERTICAL
        scroll.isFillViewport = true
        scroll.clipToPadding = false
        scroll.isVerticalScrollBarEnabled = false
        scroll.setFadingEdgeLength(dp(20))
        scroll.defaultFocusHighlightEnabled = false
        addView(scroll, LayoutParams(MATCH_PARENT, 0, 1f))
    }

    /**
     * The page scrolls on under the navigation bar, but never under the status bar's icons. It ends
     * at the keyboard: a scroll view keeps its field in sight if it shrinks, not if it is padded.
     */
    fun avoid(bars: Insets, keyboardHeight: Int) {
        setPadding(bars.left, bars.top, bars.right, keyboardHeight)
        underBar = (bars.bottom - keyboardHeight).coerceAtLeast(0)
        parts?.avoidBar()
    }

    fun show(page: Page, look: Look) {
        val isCentred = page.emblem != null || page.close == null || page.isNotice
        val kept = parts?.takeIf { it.kit.look == look && it.kit.isCentred == isCentred }
        // A new theme or language keeps the place; another page under the same name does not.
        if (kept != null && page.title != accessibilityPaneTitle) scroll.scrollTo(0, 0)
        accessibilityPaneTitle = page.title
        setBackgroundColor(look.background)
        gravity = if (isCentred) Gravity.CENTER else Gravity.CENTER_HORIZONTAL or Gravity.TOP
        if (kept == null) parts?.remove()
        parts = (kept ?: Parts(PageKit(context, look, isCentred, send))).apply { show(page) }
    }

    /** In a tall window the footer stays close under the rest, not far below at the edge. */
    override fun onMeasure(widthSpec: Int, heightSpec: Int) {
        if (parts?.hasFooter != true ||
            layoutParams.height == WRAP_CONTENT
        ) {
            return super.onMeasure(widthSpec, heightSpec)
        }
        val height = MeasureSpec.getSize(heightSpec)
        super.onMeasure(widthSpec, MeasureSpec.makeMeasureSpec(height, MeasureSpec.AT_MOST))
        setMeasuredDimension(measuredWidth, height)
    }

    /** Starts a keyboard on what the player most likely wants. */
    fun focusDefault() {
        if (isInTouchMode) return
        val controls = ArrayList<View>().also { addFocusables(it, FOCUS_FORWARD) }
        controls.find { (it as? ItemFace)?.item?.tone == Tone.PRIMARY }?.requestFocus()
    }

    /** The views that hold colours. */
    private inner class Parts(val kit: PageKit) {
        private val warning = label(R.style.Text_Detail, kit.look, kit.look.danger).centred()
        private val header = PageHeader(kit)
        private val groups = Columns(kit)
        private val body = Band(context)
        private val pinned = Columns(kit)
        private val footer = Band(context)
        val hasFooter: Boolean
            get() = footer.visibility == VISIBLE

        init {
            warning.setBackgroundColor(wash(kit.look.danger))
            warning.pad(16, 10)
            body.gravity = if (kit.isCentred) Gravity.CENTER_VERTICAL else Gravity.TOP
            body.addView(header)
            body.addView(groups)
            footer.addView(pinned)
            addView(warning, 0)
            scroll.addView(
                body,
                FrameLayout.LayoutParams(MATCH_PARENT, WRAP_CONTENT, Gravity.CENTER_HORIZONTAL)
            )
            addView(footer)
        }

        fun remove() {
            removeView(warning)
            scroll.removeView(body)
            removeView(footer)
        }

        fun show(page: Page) {
            val count = if (page.groups.any { it.column == 1 }) 2 else 1
            val (staying, scrolling) = page.groups.partition { it.ground == Ground.FOOTER }
            warning.show(page.warning)
            header.show(page)
            groups.show(scrolling, count)
            pinned.show(staying, if (staying.any { it.column == 1 }) 2 else 1)
            body.columns = count
            footer.columns = pinned.childCount
            footer.visibility = if (staying.isEmpty()) GONE else VISIBLE
            avoidBar()
        }

        fun avoidBar() {
            scroll.isVerticalFadingEdgeEnabled = hasFooter
            scroll.setPadding(0, 0, 0, if (hasFooter) 0 else underBar)
            body.setPadding(dp(16), 0, dp(16), dp(if (hasFooter) 8 else 24))
            footer.setPadding(dp(16), 0, dp(16), dp(8) + underBar)
        }
    }
}

/** As wide as the window, up to a width that reads well. */
private class Band(context: Context) : LinearLayout(context) {
    var columns = 1

    init {
        orientation = VERTICAL
    }

    override fun onMeasure(widthSpec: Int, heightSpec: Int) {
        val width = min(MeasureSpec.getSize(widthSpec), columns * dp(520))
        super.onMeasure(MeasureSpec.makeMeasureSpec(width, MeasureSpec.EXACTLY), heightSpec)
    }
}

/** Groups, in one column or in two of equal width. */
private class Columns(private val kit: PageKit) : LinearLayout(kit.context) {
    fun show(groups: List<RowGroup>, count: Int) = reconcile(
        List(count) { it },
        key = { it },
        create = { n ->
            column().apply {
                layoutParams = LayoutParams(0, WRAP_CONTENT, 1f).apply { marginStart = n * dp(24) }
            }
        }
    ) { n ->
        reconcile(
            groups.filter { count == 1 || (it.column == 1) == (n == 1) }.withIndex().toList(),
            key = { it.index to it.value.isCard },
            create = { GroupView(kit, it.value.isCard) },
            show = { show(it.value) }
        )
    }
}
