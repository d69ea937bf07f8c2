package app.samurai.page

import android.widget.RadioButton
import app.samurai.R
import app.samurai.core.Item
import app.samurai.core.PageRow
import app.samurai.look.DISABLED_ALPHA
import app.samurai.look.centred
import app.samurai.look.dp
import app.samurai.look.pad
import app.samurai.look.pressable
import app.samurai.look.reconcile
import app.samurai.look.rounded
import app.samurai.look.setIn
import app.samurai.look.show

/** Options of which one is on, as a segmented control. */
class ChoiceRow(private val kit: PageKit) :
    WrappingRow(kit.context),
    Row<PageRow.Choice> {
    private val look = kit.look

    init {
        pad(5, 5)
    }

    override fun show(row: PageRow.Choice) =
        reconcile(row.options, key = { it.id }, create = ::segment) { option ->
            show(listOfNotNull(option.label, option.detail).joinToString("\n"))
            contentDescription = option.spoken
            isChecked = option.on
            isEnabled = option.enabled
            alpha = if (option.enabled) 1f else DISABLED_ALPHA
            background = highlight().takeIf { option.on }
            setTextColor(if (option.on) look.accent else look.text)
        }

    private fun highlight() =
        rounded(look.selected, RADIUS).apply { setStroke(dp(1.5f).toInt(), look.accent) }

    private fun segment(option: Item) = Segment().apply {
        centred()
        pad(3, 4)
        setIn(look)
        foreground = pressable(RADIUS, look.accent)
        setOnClickListener { kit.click(this, option.id) }
    }

    private inner class Segment : RadioButton(kit.context, null, 0, R.style.Text_Option) {
        /** Only the core checks it, since it may drop the tap. */
        override fun toggle() = Unit
    }

    private companion object {
        const val RADIUS = 13
    }
}
