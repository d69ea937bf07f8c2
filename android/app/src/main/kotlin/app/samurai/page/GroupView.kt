package app.samurai.page

import android.graphics.Canvas
import android.graphics.Color
import android.graphics.Paint
import android.widget.LinearLayout
import app.samurai.R
import app.samurai.core.PageRow
import app.samurai.core.RowGroup
import app.samurai.look.CARD_RADIUS
import app.samurai.look.dp
import app.samurai.look.label
import app.samurai.look.reconcile
import app.samurai.look.rounded
import app.samurai.look.show

/** Rows that belong together, under their heading. */
class GroupView(private val kit: PageKit, isCard: Boolean) : LinearLayout(kit.context) {
    private val heading = label(R.style.Text_Heading, kit.look, kit.look.secondaryText)
    private val rows = Rows()

    init {
        orientation = VERTICAL
        setPadding(0, dp(10), 0, 0)
        heading.setPadding(dp(16), dp(4), dp(16), dp(6))
        rows.orientation = VERTICAL
        if (isCard) {
            rows.background = rounded(kit.look.card, CARD_RADIUS)
            rows.clipToOutline = true
        } else {
            rows.showDividers = SHOW_DIVIDER_MIDDLE
            rows.dividerDrawable = rounded(Color.TRANSPARENT, 0).apply { setSize(0, dp(10)) }
        }
        addView(heading)
        addView(rows)
    }

    @Suppress("UNCHECKED_CAST") // A row's kind is part of its key.
    fun show(group: RowGroup) {
        heading.show(group.heading)
        rows.reconcile(
            group.rows.indices.toList(),
            key = { RowStyle.of(group, it) },
            create = { group.rows[it].createView(kit, RowStyle.of(group, it)) },
            show = { (this as Row<PageRow>).show(group.rows[it]) }
        )
    }

    private inner class Rows : LinearLayout(kit.context) {
        private val divider = Paint().apply { color = kit.look.divider }

        override fun dispatchDraw(canvas: Canvas) {
            super.dispatchDraw(canvas)
            for (index in 1..<childCount) {
                val row = getChildAt(index)
                if (!(row.tag as RowStyle).isDivided || row.visibility == GONE) continue
                val top = row.top.toFloat()
                canvas.drawRect(0f, top, width.toFloat(), top + dp(1), divider)
            }
        }
    }
}
