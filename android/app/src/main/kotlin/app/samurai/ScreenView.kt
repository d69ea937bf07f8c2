package app.samurai

import android.animation.ValueAnimator
import android.content.Context
import android.graphics.Insets
import android.view.View
import android.view.WindowInsets
import android.view.inputmethod.InputMethodManager
import android.widget.EditText
import android.widget.FrameLayout
import app.samurai.core.Input
import app.samurai.core.Measure
import app.samurai.core.Page
import app.samurai.core.Update
import app.samurai.core.Viewport
import app.samurai.core.WindowContent
import app.samurai.look.Look
import app.samurai.look.dp
import app.samurai.page.ItemFace
import app.samurai.page.PageView
import app.samurai.page.QuestionView
import app.samurai.stage.StageView
import kotlin.math.abs

/** The whole window. It tells the core its size, and shows its stage or page, and any question. */
class ScreenView(context: Context, private val game: Game) : FrameLayout(context) {
    private val stage = StageView(context, game)
    private val screens = FrameLayout(context).also(::addView)
    private var front: View? = null
    private var question: QuestionView? = null
    private var shown: WindowContent? = null
    private var viewport: Viewport? = null
    private var bars = Insets.NONE
    private var keyboardHeight = 0

    /** The pages under this one, by depth and name, so that going back finds each as it was. */
    private val trail = HashMap<Pair<Int, String>, PageView>()

    private var isHoldingBack = false
    private val showLate = Runnable { game.content?.let(::present) }

    fun show(update: Update) {
        stage.follow(update.camera)
        val content = update.content ?: return
        keepScreenOn = content.keepScreenOn
        // Most puzzles are ready within a blink, and a spinner shown that briefly is a flicker.
        if (content.page?.busy == true && shown != null && shown?.screen != content.screen) {
            if (!isHoldingBack) postDelayed(showLate, BLINK_MS)
            isHoldingBack = true
        } else {
            present(content)
        }
    }

    /**
     * On a page, Android's own focus takes the arrows, Tab, Enter and the space bar, and a field
     * takes the rest.
     */
    fun forwards(key: String): Boolean = when {
        game.content?.run { question ?: page } == null || key == "Escape" -> true
        else -> key.length == 1 && key != " " && findFocus() !is EditText
    }

    private fun present(content: WindowContent) {
        removeCallbacks(showLate)
        isHoldingBack = false
        val look = Look(content, context)
        setBackgroundColor(look.background)
        val place = content.depth to content.screen
        trail.keys.removeAll { it.first >= content.depth && it != place }
        val page = content.page
        if (page == null) {
            stage.show(content, look)
            swapTo(stage)
        } else {
            val view = trail.getOrPut(place) { PageView(context, game::send) }
            view.avoid(bars, keyboardHeight)
            view.show(page, look)
            swapTo(view)
        }
        ask(content.question, look)
        shown = content
    }

    /**
     * Shrinks what Back would close, by how far the swipe has come. The page under a page shows, but
     * a board never does, since it is paused.
     */
    fun previewBack(progress: Float) {
        val leaving = question?.card ?: front ?: return
        leaving.shrink(progress)
        val under = trail.entries.find { it.key.first + 1 == shown?.depth }?.value ?: return
        if (progress == 0f) {
            screens.removeView(under)
        } else if (under.parent == null && leaving is PageView && question == null) {
            screens.addView(under, 0)
        }
    }

    private fun swapTo(view: View) {
        if (view === front) return
        if (findFocus() is EditText) {
            context
                .getSystemService(InputMethodManager::class.java)
                ?.hideSoftInputFromWindow(windowToken, 0)
        }
        front?.shrink(0f)
        // A page that a swipe has uncovered is in sight already.
        if (front != null && view.parent == null) fadeIn(view)
        screens.removeAllViews()
        screens.addView(view)
        front = view
        focusFront()
    }

    private fun ask(page: Page?, look: Look) {
        if (page == null) {
            removeView(question ?: return)
            question = null
            screens.importantForAccessibility = IMPORTANT_FOR_ACCESSIBILITY_AUTO
            screens.descendantFocusability = FOCUS_BEFORE_DESCENDANTS
            return focusFront()
        }
        val view = question ?: QuestionView(context, game::send)
        view.avoid(bars)
        view.show(page, look)
        if (view === question) return
        question = view
        screens.importantForAccessibility = IMPORTANT_FOR_ACCESSIBILITY_NO_HIDE_DESCENDANTS
        screens.descendantFocusability = FOCUS_BLOCK_DESCENDANTS
        screens.clearFocus()
        addView(view)
        fadeIn(view)
        // The first answer is the safe one.
        view.getFocusables(FOCUS_FORWARD).find { it is ItemFace }?.requestFocus()
    }

    private fun focusFront() {
        val view = front
        if (view is PageView) view.focusDefault() else view?.requestFocus()
    }

    private fun View.shrink(progress: Float) {
        scaleX = 1 - abs(progress) / 10
        scaleY = scaleX
        translationX = progress * width / 20
        elevation = if (progress == 0f) 0f else dp(12f)
    }

    private fun fadeIn(view: View) {
        view.alpha = 0f
        view.animate().alpha(1f).duration = FADE_MS
    }

    override fun onApplyWindowInsets(insets: WindowInsets): WindowInsets {
        val types = WindowInsets.Type.systemBars() or WindowInsets.Type.displayCutout()
        bars = insets.getInsets(types)
        keyboardHeight = insets.getInsets(WindowInsets.Type.ime()).bottom
        (front as? PageView)?.avoid(bars, keyboardHeight)
        question?.avoid(bars)
        requestLayout()
        return WindowInsets.CONSUMED
    }

    /**
     * The core hears of a new size before the children are measured, so no stale layout is drawn.
     */
    override fun onMeasure(widthSpec: Int, heightSpec: Int) {
        val density = dp(1f).toDouble()
        val now =
            Viewport(
                width = MeasureSpec.getSize(widthSpec) / density,
                height = MeasureSpec.getSize(heightSpec) / density,
                insetLeft = bars.left / density,
                insetTop = bars.top / density,
                insetRight = bars.right / density,
                insetBottom = bars.bottom / density,
                measure = Measure.POINTS,
                fontScale = resources.configuration.fontScale.toDouble(),
                reduceMotion = !ValueAnimator.areAnimatorsEnabled()
            )
        if (now != viewport) {
            viewport = now
            game.send(Input.Resize(now))
        }
        super.onMeasure(widthSpec, heightSpec)
    }

    private companion object {
        const val BLINK_MS = 200L
        const val FADE_MS = 140L
    }
}
