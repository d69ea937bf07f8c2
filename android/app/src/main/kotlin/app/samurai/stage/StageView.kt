package app.samurai.stage

import android.content.Context
import android.widget.FrameLayout
import app.samurai.Game
import app.samurai.core.Placement
import app.samurai.core.WindowContent
import app.samurai.look.Look
import app.samurai.look.reconcile

/** A screen that the core paints, with its running text over it. It never mirrors. */
class StageView(context: Context, game: Game) : FrameLayout(context) {
    private val canvas = StageCanvas(context, game)
    private val captions = FrameLayout(context)

    init {
        // The core has the keyboard here. With no focus, Android would spend a key on finding one.
        isFocusableInTouchMode = true
        descendantFocusability = FOCUS_BLOCK_DESCENDANTS
        defaultFocusHighlightEnabled = false
        importantForAccessibility = IMPORTANT_FOR_ACCESSIBILITY_NO
        layoutDirection = LAYOUT_DIRECTION_LTR
        addView(canvas)
        addView(captions)
    }

    fun follow(camera: Placement) = canvas.follow(camera)

    fun show(content: WindowContent, look: Look) {
        canvas.show(content.surfaces, look)
        captions.reconcile(
            listOfNotNull(content.warning, content.panel).withIndex().toList(),
            key = { it.index to look },
            create = { CaptionView(context, look) },
            show = { show(it.value) }
        )
    }
}
