package app.samurai.page

import android.view.Gravity
import android.view.ViewGroup.LayoutParams.WRAP_CONTENT
import android.widget.FrameLayout
import android.widget.LinearLayout
import android.widget.TextView
import app.samurai.R
import app.samurai.core.PageRow
import app.samurai.look.centred
import app.samurai.look.column
import app.samurai.look.dp
import app.samurai.look.label
import app.samurai.look.pad
import app.samurai.look.reconcile
import app.samurai.look.show

/** Running text. */
class ParagraphRow(kit: PageKit, style: RowStyle) :
    FrameLayout(kit.context),
    Row<PageRow.Paragraph> {
    private val text =
        if (style.isAttached) {
            label(R.style.Text_Detail, kit.look, kit.look.secondaryText)
        } else {
            label(R.style.Text_Paragraph, kit.look)
        }

    init {
        if (style.isDivided) pad(16, 14) else setPadding(dp(16), dp(2), dp(16), dp(12))
        if (!style.isOnCard && kit.isCentred) text.centred()
        addView(text)
    }

    override fun show(row: PageRow.Paragraph) {
        text.show(row.text)
        visibility = text.visibility
    }
}

/** A label, with its value at the other end. */
class FactRow(kit: PageKit) :
    LinearLayout(kit.context),
    Row<PageRow.Fact> {
    private val name = label(R.style.Text, kit.look)
    private val value = label(R.style.Text_Strong, kit.look)

    init {
        pad(16, 12)
        minimumHeight = dp(48)
        gravity = Gravity.CENTER_VERTICAL
        isScreenReaderFocusable = true
        value.textAlignment = TEXT_ALIGNMENT_VIEW_END
        value.setPaddingRelative(dp(12), 0, 0, 0)
        // Equal weights share the spare room, and the lack of it when the font is large.
        for (text in listOf(name, value)) {
            addView(text, LayoutParams(WRAP_CONTENT, WRAP_CONTENT, 1f))
        }
    }

    fun show(label: String, detail: String?) {
        name.show(label)
        value.show(detail)
    }

    override fun show(row: PageRow.Fact) = show(row.fact.label, row.fact.value)
}

/** Large values side by side, each over its label. */
class FiguresRow(private val kit: PageKit) :
    WrappingRow(kit.context),
    Row<PageRow.Figures> {
    init {
        pad(8, 8)
    }

    override fun show(row: PageRow.Figures) = reconcile(row.facts, key = {
        it.label
    }, create = { figure() }) {
        contentDescription = it.spoken
        (getChildAt(0) as TextView).show(it.value)
        (getChildAt(1) as TextView).show(it.label)
    }

    private fun figure() = column().apply {
        pad(4, 6)
        isScreenReaderFocusable = true
        addView(label(R.style.Text_Figure, kit.look, kit.look.accent).centred())
        addView(label(R.style.Text_Detail, kit.look, kit.look.secondaryText).centred())
    }
}
