package app.samurai.system

import android.app.Activity
import android.os.Build
import android.window.BackEvent
import android.window.OnBackAnimationCallback
import android.window.OnBackInvokedCallback
import android.window.OnBackInvokedDispatcher

/**
 * Claims Back only while the game has somewhere to go, so that Android can preview leaving the app.
 * [preview] hears how far a swipe has come: up to 1 from the left, to -1 from the right, and 0 at
 * its end.
 */
class BackGesture(
    private val activity: Activity,
    private val preview: (Float) -> Unit,
    private val onBack: () -> Unit
) {
    /** Not typed as a callback, which Android 11 and 12 do not have. */
    private var registered: Any? = null

    var isClaimed = false
        set(claimed) {
            if (claimed == field) return
            field = claimed
            if (Build.VERSION.SDK_INT < Build.VERSION_CODES.TIRAMISU) return
            val dispatcher = activity.onBackInvokedDispatcher
            if (claimed) {
                val animates = Build.VERSION.SDK_INT >= Build.VERSION_CODES.UPSIDE_DOWN_CAKE
                registered = if (animates) Animated() else OnBackInvokedCallback { onBack() }
                dispatcher.registerOnBackInvokedCallback(
                    OnBackInvokedDispatcher.PRIORITY_DEFAULT,
                    registered as OnBackInvokedCallback
                )
            } else {
                preview(0f)
                dispatcher.unregisterOnBackInvokedCallback(registered as OnBackInvokedCallback)
            }
        }

    private inner class Animated : OnBackAnimationCallback {
        override fun onBackProgressed(event: BackEvent) = preview(
            if (event.swipeEdge ==
                BackEvent.EDGE_RIGHT
            ) {
                -event.progress
            } else {
                event.progress
            }
        )

        override fun onBackCancelled() = preview(0f)

        override fun onBackInvoked() {
            onBack()
            preview(0f)
        }
    }
}
