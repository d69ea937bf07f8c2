package app.samurai.paint

import android.content.Context
import android.graphics.Canvas
import android.view.View
import app.samurai.core.Picture
import app.samurai.look.Look
import app.samurai.look.dp
import kotlin.math.ceil
import kotlin.math.min

/** A picture on a page: centred, at a scale of 1 or less to fit. With none, it takes no room. */
open class PictureView(context: Context, private val look: Look) : View(context, null) {
    private var drawing: Drawing? = null
    val pose = Pose().apply { density = dp(1f) }

    fun show(picture: Picture?) {
        drawing = picture?.let { Drawing(it, look) }
        visibility = if (picture == null) GONE else VISIBLE
        requestLayout()
        invalidate()
    }

    override fun onMeasure(widthSpec: Int, heightSpec: Int) {
        val drawing = drawing ?: return setMeasuredDimension(0, 0)
        val width = resolveSize(ceil(dp(drawing.width)).toInt(), widthSpec)
        pose.unit = min(pose.density, width / drawing.width)
        val height = resolveSize(ceil(drawing.height * pose.unit).toInt(), heightSpec)
        pose.left = (width - drawing.width * pose.unit) / 2
        pose.top = (height - drawing.height * pose.unit) / 2
        pose.clip.set(0, 0, width, height)
        setMeasuredDimension(width, height)
    }

    override fun onDraw(canvas: Canvas) {
        drawing?.paint(canvas, pose)
    }
}
