package app.samurai.look

import android.view.Gravity
import android.view.View
import android.widget.LinearLayout
import android.widget.TextView

/** A text view in one of the styles of `res/values/styles.xml`. */
fun View.label(style: Int, look: Look, colour: Int = look.text) =
    TextView(context, null, 0, style).apply {
        setTextColor(colour)
        setIn(look)
    }

/** Gives it the game's language, and the game's typeface in the weight of its style. */
fun TextView.setIn(look: Look) {
    textLocale = look.locale
    typeface = look.typeface(typeface?.weight ?: 400)
}

fun View.column() = LinearLayout(context).apply { orientation = LinearLayout.VERTICAL }

fun TextView.centred() = apply {
    gravity = Gravity.CENTER
    textAlignment = View.TEXT_ALIGNMENT_GRAVITY
}

/**
 * Hides the view if there is no text. The same text is not set again: that would lay it out anew.
 */
fun TextView.show(words: String?) {
    visibility = if (words.isNullOrEmpty()) View.GONE else View.VISIBLE
    if (text.toString() != words.orEmpty()) text = words
}
