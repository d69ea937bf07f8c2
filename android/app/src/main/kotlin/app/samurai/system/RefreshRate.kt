package app.samurai.system

import android.view.Window

/**
 * From Android 15 a game gets 60 frames a second unless it asks for more. This asks for the
 * display's top rate while a finger or the camera moves, and leaves a resting game to the system.
 */
class RefreshRate(private val window: Window) {
    private val lower = Runnable { prefer(0f) }

    fun raise() {
        val view = window.decorView
        if (window.attributes.preferredRefreshRate == 0f) {
            prefer(view.display?.supportedModes?.maxOfOrNull { it.refreshRate } ?: return)
        }
        view.removeCallbacks(lower)
        view.postDelayed(lower, LINGER_MS)
    }

    private fun prefer(rate: Float) {
        window.attributes = window.attributes.apply { preferredRefreshRate = rate }
    }

    private companion object {
        /** Each change lays the window out again, so a run of taps shares one. */
        const val LINGER_MS = 1500L
    }
}
