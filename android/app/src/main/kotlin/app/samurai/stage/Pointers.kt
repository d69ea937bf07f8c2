package app.samurai.stage

import android.os.Build
import android.view.MotionEvent
import android.view.View
import android.view.ViewConfiguration
import app.samurai.core.BoardGesture
import app.samurai.core.Input
import app.samurai.core.Modifiers
import app.samurai.core.PointerPhase
import app.samurai.core.WindowPointer
import app.samurai.look.dp
import app.samurai.system.modifiersOf

/** A touch as the core takes it: in dp, with only the pointers that it concerns. */
fun pointersOf(event: MotionEvent, density: Float): Input? {
    val one = listOf(event.actionIndex)
    val (phase, indices) =
        when (event.actionMasked) {
            MotionEvent.ACTION_DOWN, MotionEvent.ACTION_POINTER_DOWN -> PointerPhase.DOWN to one
            MotionEvent.ACTION_MOVE -> PointerPhase.MOVE to (0..<event.pointerCount)
            MotionEvent.ACTION_UP, MotionEvent.ACTION_POINTER_UP -> PointerPhase.UP to one
            MotionEvent.ACTION_CANCEL -> PointerPhase.CANCEL to emptyList()
            else -> return null
        }
    // Android 13 marks the lifting of what it has come to think was a palm.
    if (event.flags and MotionEvent.FLAG_CANCELED != 0) {
        return Input.Pointers(PointerPhase.CANCEL, emptyList(), Modifiers())
    }
    val pointers = indices.map {
        WindowPointer(
            id = event.getPointerId(it).toLong(),
            x = event.getX(it).toDouble() / density,
            y = event.getY(it).toDouble() / density
        )
    }
    val secondButton = event.isButtonPressed(MotionEvent.BUTTON_SECONDARY)
    return Input.Pointers(
        phase,
        pointers,
        modifiersOf(event.metaState).copy(secondButton = secondButton)
    )
}

/**
 * From Android 14, two fingers on a trackpad scroll as one made-up finger, which would sweep or tap.
 * Null for any other touch. A trackpad's pinch comes as two fingers, and needs nothing more.
 */
fun trackpadScrollOf(event: MotionEvent, density: Float): Input? {
    if (Build.VERSION.SDK_INT < Build.VERSION_CODES.UPSIDE_DOWN_CAKE) return null
    if (event.classification != MotionEvent.CLASSIFICATION_TWO_FINGER_SWIPE) return null
    fun moved(axis: Int): Double {
        val earlier = (0..<event.historySize).map { event.getHistoricalAxisValue(axis, it) }
        return -(earlier.sum() + event.getAxisValue(axis)).toDouble() / density
    }
    val step = BoardGesture(
        x = event.x.toDouble() / density,
        y = event.y.toDouble() / density,
        dx = moved(MotionEvent.AXIS_GESTURE_SCROLL_X_DISTANCE),
        dy = moved(MotionEvent.AXIS_GESTURE_SCROLL_Y_DISTANCE),
        scale = 1.0
    )
    return Input.Gesture(step)
}

/** Android counts a wheel's notches, and upwards. */
fun wheelOf(event: MotionEvent, view: View): Input {
    val density = view.dp(1f).toDouble()
    val notch = ViewConfiguration.get(view.context).scaledVerticalScrollFactor / density
    return Input.Wheel(
        x = event.x / density,
        y = event.y / density,
        dx = event.getAxisValue(MotionEvent.AXIS_HSCROLL) * notch,
        dy = -event.getAxisValue(MotionEvent.AXIS_VSCROLL) * notch,
        modifiers = modifiersOf(event.metaState)
    )
}
