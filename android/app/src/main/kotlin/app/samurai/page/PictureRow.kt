package app.samurai.page

import android.os.Bundle
import android.view.View
import android.view.ViewGroup
import android.view.accessibility.AccessibilityNodeInfo
import android.widget.FrameLayout
import app.samurai.core.Input
import app.samurai.core.PageRow
import app.samurai.core.ReaderNode
import app.samurai.look.pad
import app.samurai.look.pressable
import app.samurai.look.reconcile
import app.samurai.look.toPixels
import app.samurai.paint.PictureView
import app.samurai.reader.describe
import app.samurai.reader.isPressable
import app.samurai.reader.pressedBy

/** A picture. A clear view lies over each of its parts, for fingers, keys and screen readers. */
class PictureRow(private val kit: PageKit, style: RowStyle) :
    FrameLayout(kit.context),
    Row<PageRow.Picture> {
    private val picture = PictureView(context, kit.look)
    private val parts = Parts()

    init {
        if (style.isOnCard) pad(8, 12)
        addView(picture, LayoutParams(LayoutParams.MATCH_PARENT, LayoutParams.WRAP_CONTENT))
        addView(parts)
    }

    override fun show(row: PageRow.Picture) {
        picture.show(row.picture)
        picture.contentDescription = row.description.ifEmpty { null }
        parts.reconcile(row.nodes, key = { it.id }, create = { Part(it) }, show = { show(it) })
        parts.requestLayout()
    }

    private inner class Parts : ViewGroup(kit.context) {
        override fun onMeasure(widthSpec: Int, heightSpec: Int) =
            setMeasuredDimension(picture.measuredWidth, picture.measuredHeight)

        override fun onLayout(changed: Boolean, left: Int, top: Int, right: Int, bottom: Int) {
            for (index in 0..<childCount) {
                val part = getChildAt(index) as Part
                val place = part.node.area.toPixels(picture.pose.unit)
                place.offset(picture.pose.left.toInt(), picture.pose.top.toInt())
                part.layout(place.left, place.top, place.right, place.bottom)
            }
        }
    }

    private inner class Part(var node: ReaderNode) : View(kit.context, null) {
        init {
            background = pressable(8, kit.look.accent)
            setOnClickListener { kit.click(this, node.id) }
        }

        fun show(next: ReaderNode) {
            node = next
            contentDescription = next.label
            isClickable = next.isPressable
            isEnabled = next.enabled
            isSelected = next.on
        }

        override fun onInitializeAccessibilityNodeInfo(info: AccessibilityNodeInfo) {
            super.onInitializeAccessibilityNodeInfo(info)
            info.describe(node)
        }

        override fun performAccessibilityAction(action: Int, arguments: Bundle?): Boolean {
            val id =
                node.pressedBy(action) ?: return super.performAccessibilityAction(action, arguments)
            kit.send(Input.Press(id))
            return true
        }
    }
}
