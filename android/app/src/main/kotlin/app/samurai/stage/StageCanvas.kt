package app.samurai.stage

import android.annotation.SuppressLint
import android.content.Context
import android.graphics.Rect
import android.os.SystemClock
import android.view.MotionEvent
import android.view.ViewGroup
import android.view.accessibility.AccessibilityNodeProvider
import app.samurai.Game
import app.samurai.core.Input
import app.samurai.core.NodeRole
import app.samurai.core.Placement
import app.samurai.core.ReaderNode
import app.samurai.core.Surface
import app.samurai.core.SurfaceId
import app.samurai.look.Look
import app.samurai.look.dp
import app.samurai.look.toPixels
import app.samurai.reader.StageNodes

/** Holds the stage's surfaces, and forwards what pointers do. It fills the window. */
class StageCanvas(context: Context, private val game: Game) : ViewGroup(context) {
    private var surfaces: Map<SurfaceId, SurfaceCanvas> = emptyMap()
    private var camera = Placement(0.0, 0.0, 1.0)
    private val nodes = StageNodes(this, game, ::visiblePartOf)

    init {
        importantForAccessibility = IMPORTANT_FOR_ACCESSIBILITY_YES
    }

    fun show(next: List<Surface>, look: Look) {
        val before = surfaces
        surfaces = next.associate { it.id to (before[it.id] ?: SurfaceCanvas(context)) }
        // A view that stays must be kept, since its picture is not sent again.
        (before - surfaces.keys).values.forEach(::removeView)
        next.forEachIndexed { index, surface ->
            val view = surfaces.getValue(surface.id)
            if (view.parent == null) addView(view, index)
            view.show(surface, look)
        }
        place()
    }

    fun follow(next: Placement) {
        if (next == camera) return
        camera = next
        place()
    }

    private fun place() {
        surfaces.values.forEach { it.follow(camera) }
        nodes.onChanged()
        val kept = listOfNotNull(surfaces[SurfaceId.BOARD]?.takeIf { it.overflows }?.let(::band))
        if (kept != systemGestureExclusionRects) systemGestureExclusionRects = kept
    }

    /** Where a pan from the edge is not Back. Android grants 200 dp of each edge. */
    private fun band(board: SurfaceCanvas) =
        Rect(board.area).apply { inset(0, (height() - dp(200) + 1).coerceAtLeast(0) / 2) }

    /** A cell reaches only as far as the board shows, and not under the pad. */
    private fun visiblePartOf(node: ReaderNode): Rect? {
        val board = surfaces[SurfaceId.BOARD].takeIf { node.role == NodeRole.CELL }
        val area = node.area.toPixels(dp(1f))
        return area.takeIf { it.intersect(board?.area ?: Rect(0, 0, width, height)) }
    }

    override fun onLayout(changed: Boolean, left: Int, top: Int, right: Int, bottom: Int) {
        for (view in surfaces.values) {
            view.area.let {
                view.layout(it.left, it.top, it.right, it.bottom)
            }
        }
    }

    @SuppressLint("ClickableViewAccessibility") // Each part has its own node to click.
    override fun onTouchEvent(event: MotionEvent): Boolean {
        if (event.actionMasked == MotionEvent.ACTION_DOWN) {
            game.send(Input.Late((SystemClock.uptimeMillis() - event.eventTime).toInt()))
        }
        (trackpadScrollOf(event, dp(1f)) ?: pointersOf(event, dp(1f)))?.let(game::send)
        return true
    }

    override fun onGenericMotionEvent(event: MotionEvent): Boolean {
        if (event.actionMasked != MotionEvent.ACTION_SCROLL) return false
        game.send(wheelOf(event, this))
        return true
    }

    public override fun dispatchHoverEvent(event: MotionEvent): Boolean =
        nodes.onHover(event) || super.dispatchHoverEvent(event)

    override fun getAccessibilityNodeProvider(): AccessibilityNodeProvider = nodes
}
