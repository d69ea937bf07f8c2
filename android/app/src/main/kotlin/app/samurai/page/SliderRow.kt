package app.samurai.page

import android.content.res.ColorStateList
import android.view.ViewGroup.LayoutParams.MATCH_PARENT
import android.widget.LinearLayout
import android.widget.SeekBar
import app.samurai.core.Input
import app.samurai.core.PageRow
import app.samurai.look.dp

/** A whole number to slide to, under its label and its value in words. */
class SliderRow(private val kit: PageKit) :
    LinearLayout(kit.context),
    Row<PageRow.Slider>,
    SeekBar.OnSeekBarChangeListener {
    private val words = FactRow(kit)
    private val bar = SeekBar(context)
    private var itemId = ""

    init {
        orientation = VERTICAL
        words.importantForAccessibility = IMPORTANT_FOR_ACCESSIBILITY_NO_HIDE_DESCENDANTS
        bar.thumbTintList = ColorStateList.valueOf(kit.look.accent)
        bar.progressTintList = bar.thumbTintList
        bar.progressBackgroundTintList = ColorStateList.valueOf(kit.look.secondaryText)
        bar.setOnSeekBarChangeListener(this)
        addView(words)
        addView(bar, LayoutParams(MATCH_PARENT, dp(48)))
    }

    override fun show(row: PageRow.Slider) {
        val item = row.item
        itemId = item.id
        words.show(item.label, row.words)
        bar.contentDescription = item.label
        bar.stateDescription = row.words
        bar.isEnabled = item.enabled
        bar.max = row.maximum
        bar.progress = row.value
    }

    override fun onProgressChanged(bar: SeekBar, value: Int, byPlayer: Boolean) {
        if (byPlayer) kit.send(Input.Slide(itemId, value))
    }

    override fun onStartTrackingTouch(bar: SeekBar) = Unit

    override fun onStopTrackingTouch(bar: SeekBar) = Unit
}
