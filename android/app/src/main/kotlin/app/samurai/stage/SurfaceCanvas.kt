package app.samurai.stage

import android.content.Context
import android.graphics.Canvas
import android.graphics.Rect
import android.view.View
import app.samurai.core.Placement
import app.samurai.core.Surface
import app.samurai.look.Look
import app.samurai.look.dp
import app.samurai.look.toPixels
import app.samurai.paint.Drawing
import app.samurai.paint.Pose

/** One surface. Each has a view, so that a pinch leaves the pad alone, and the clock the board. */
class SurfaceCanvas(context: Context) : View(context, null) {
    private val pose = Pose().apply { density = dp(1f) }
    private var drawing: Drawing? = null

    /** Its part of the window, in pixels. */
    var area = Rect()
        private set

    private var followsCamera = false

    /** Whether some of its picture lies beyond its sides. */
    val overflows: Boolean
        get() = (drawing?.width ?: 0f) * pose.unit > area.width() + 1

    init {
        importantForAccessibility = IMPORTANT_FOR_ACCESSIBILITY_NO
    }

    fun show(surface: Surface, look: Look) {
        followsCamera = surface.followsCamera
        val next = surface.area.toPixels(pose.density)
        if (next != area) {
            area = next
            pose.clip.set(0, 0, next.width(), next.height())
            requestLayout()
        }
        drawing = Drawing(surface.picture ?: return, look, drawing)
        invalidate()
    }

    fun follow(camera: Placement) {
        val (x, y, scale) = if (followsCamera) camera else WINDOW
        val left = x.toFloat() * pose.density - area.left
        val top = y.toFloat() * pose.density - area.top
        val unit = scale.toFloat() * pose.density
        if (left == pose.left && top == pose.top && unit == pose.unit) return
        pose.left = left
        pose.top = top
        pose.unit = unit
        invalidate()
    }

    public override fun onDraw(canvas: Canvas) {
        drawing?.paint(canvas, pose)
    }

    private companion object {
        val WINDOW = Placement(0.0, 0.0, 1.0)
    }
}
