package app.samurai.page

import android.view.Gravity
import android.view.ViewGroup.LayoutParams.WRAP_CONTENT
import android.widget.Button
import android.widget.LinearLayout
import app.samurai.core.Item
import app.samurai.core.PageRow
import app.samurai.look.DISABLED_ALPHA
import app.samurai.look.dp
import app.samurai.look.pad
import app.samurai.look.pressable
import app.samurai.look.reconcile
import app.samurai.paint.PictureView

/** A large filled button or a line of a list, with an optional small button at its end. */
class ButtonRow(kit: PageKit, style: RowStyle) :
    LinearLayout(kit.context),
    Row<PageRow.Button> {
    private val face = ItemFace(kit, isFilled = !style.isDivided)
    private val accessory = IconButton(kit)

    init {
        gravity = Gravity.CENTER_VERTICAL
        if (style.isOnCard && style.isAttached) pad(12, 12)
        addView(face, LayoutParams(0, WRAP_CONTENT, 1f))
        addView(accessory, LayoutParams(dp(48), dp(48)).apply { marginStart = dp(4) })
    }

    override fun show(row: PageRow.Button) {
        face.show(row.item)
        accessory.showItem(row.accessory)
    }
}

/** Filled buttons side by side. */
class ButtonsRow(private val kit: PageKit, style: RowStyle) :
    WrappingRow(kit.context, gap = 10),
    Row<PageRow.Buttons> {
    init {
        if (style.isOnCard) pad(6, 6)
    }

    override fun show(row: PageRow.Buttons) = reconcile(
        row.items,
        key = { it.id },
        create = { ItemFace(kit, isFilled = true) },
        show = { show(it) }
    )
}

/** An item shown as its icon alone. */
class IconButton(private val kit: PageKit) : PictureView(kit.context, kit.look) {
    init {
        background = pressable(24, kit.look.accent)
    }

    fun showItem(item: Item?) {
        show(item?.icon)
        if (item == null) return
        contentDescription = item.spoken
        tooltipText = item.label
        isEnabled = item.enabled
        alpha = if (item.enabled) 1f else DISABLED_ALPHA
        setOnClickListener { kit.click(this, item.id) }
    }

    override fun getAccessibilityClassName(): CharSequence = Button::class.java.name
}
