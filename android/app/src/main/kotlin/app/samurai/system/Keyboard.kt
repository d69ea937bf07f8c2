package app.samurai.system

import android.view.KeyEvent
import android.view.KeyEvent.KEYCODE_0
import android.view.KeyEvent.KEYCODE_9
import android.view.KeyEvent.KEYCODE_A
import android.view.KeyEvent.KEYCODE_Z
import app.samurai.core.Input
import app.samurai.core.Modifiers

private val namedKeys =
    mapOf(
        KeyEvent.KEYCODE_DPAD_UP to "ArrowUp",
        KeyEvent.KEYCODE_DPAD_DOWN to "ArrowDown",
        KeyEvent.KEYCODE_DPAD_LEFT to "ArrowLeft",
        KeyEvent.KEYCODE_DPAD_RIGHT to "ArrowRight",
        KeyEvent.KEYCODE_DPAD_CENTER to "Enter",
        KeyEvent.KEYCODE_ENTER to "Enter",
        KeyEvent.KEYCODE_NUMPAD_ENTER to "Enter",
        KeyEvent.KEYCODE_TAB to "Tab",
        KeyEvent.KEYCODE_DEL to "Backspace",
        KeyEvent.KEYCODE_FORWARD_DEL to "Delete",
        KeyEvent.KEYCODE_ESCAPE to "Escape"
    )

/** With Ctrl or Alt, a layout gives no character at all. */
private const val TYPING_MASK = (KeyEvent.META_CTRL_MASK or KeyEvent.META_ALT_MASK).inv()

fun modifiersOf(metaState: Int) = Modifiers(
    shift = metaState and KeyEvent.META_SHIFT_ON != 0,
    command = metaState and KeyEvent.META_CTRL_ON != 0,
    alt = metaState and KeyEvent.META_ALT_ON != 0
)

/**
 * A key as the core takes it, or null for one that is the system's, such as Back or Alt+Tab. With
 * Num Lock off the number pad types nothing, and Android then sends its arrows in its place.
 */
fun keyDownOf(event: KeyEvent): Input.KeyDown? {
    val code = event.keyCode
    if (event.isMetaPressed || (event.isAltPressed && code in namedKeys)) return null
    val place = when (code) {
        in KEYCODE_0..KEYCODE_9 -> "Digit${code - KEYCODE_0}"
        in KEYCODE_A..KEYCODE_Z -> "Key${'A' + (code - KEYCODE_A)}"
        else -> ""
    }
    // A key that types nothing gives 0, and a dead key less.
    val typed = event.getUnicodeChar(event.metaState and TYPING_MASK).takeIf { it > 0 }
    val key = namedKeys[code] ?: typed?.toChar()?.toString().orEmpty()
    if (key.isEmpty() && place.isEmpty()) return null
    return Input.KeyDown(key, place, modifiersOf(event.metaState), event.repeatCount > 0)
}
