package app.samurai.page

import android.content.res.ColorStateList
import android.view.Gravity
import android.view.ViewGroup.LayoutParams.WRAP_CONTENT
import android.widget.FrameLayout
import android.widget.LinearLayout
import android.widget.ProgressBar
import app.samurai.R
import app.samurai.core.Ground
import app.samurai.core.Page
import app.samurai.core.PageRow
import app.samurai.look.centred
import app.samurai.look.column
import app.samurai.look.dp
import app.samurai.look.label
import app.samurai.look.show
import app.samurai.paint.PictureView

/** A few words over buttons of their own, one of which leads back. */
val Page.isNotice: Boolean
    get() {
        val rows = groups.flatMap { it.rows }.filter { it !is PageRow.Paragraph }
        val hasOnlyButtons = rows.all { it is PageRow.Button || it is PageRow.Buttons }
        return rows.isNotEmpty() && hasOnlyButtons && groups.all { it.ground == Ground.PLAIN }
    }

/** A page's title: beside its back button, or centred if the page is a moment rather than a place. */
class PageHeader(private val kit: PageKit) : FrameLayout(kit.context) {
    private val close = IconButton(kit)
    private val emblem = PictureView(context, kit.look)
    private val spinner = ProgressBar(context)
    private val title = label(R.style.Text_Title, kit.look)
    private val subtitle = label(R.style.Text_Detail, kit.look, kit.look.secondaryText)
    private val lines = column()

    init {
        spinner.indeterminateTintList = ColorStateList.valueOf(kit.look.accent)
        lines.addView(emblem, square(WRAP_CONTENT).apply { setMargins(0, dp(12), 0, dp(6)) })
        lines.addView(spinner, square(dp(48)).apply { bottomMargin = dp(20) })
        lines.addView(title)
        lines.addView(subtitle)
        if (kit.isCentred) listOf(title, subtitle).forEach { it.centred() }
        lines.gravity = Gravity.CENTER
        lines.minimumHeight = dp(48)
        setPadding(0, dp(2), 0, 0)
        addView(lines)
        addView(close, LayoutParams(dp(48), dp(48), Gravity.START or Gravity.TOP))
    }

    private fun square(side: Int) = LinearLayout.LayoutParams(side, side)

    fun show(page: Page) {
        emblem.show(page.emblem)
        title.textSize = if (page.emblem == null) 24f else 32f
        title.show(page.title)
        subtitle.show(page.subtitle)
        spinner.visibility = if (page.busy) VISIBLE else GONE
        close.showItem(page.close.takeUnless { page.isNotice })
        lines.setPaddingRelative(if (kit.isCentred) 0 else dp(56), 0, 0, 0)
    }
}
