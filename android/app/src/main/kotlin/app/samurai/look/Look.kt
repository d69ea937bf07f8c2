package app.samurai.look

import android.content.Context
import android.content.res.AssetManager
import android.graphics.Typeface
import android.view.Window
import android.view.WindowInsetsController.APPEARANCE_LIGHT_NAVIGATION_BARS
import android.view.WindowInsetsController.APPEARANCE_LIGHT_STATUS_BARS
import app.samurai.core.Palette
import app.samurai.core.WindowContent
import java.util.Locale

/** The colours, the language and the typeface of native views. */
data class Look(
    private val palette: Palette,
    val locale: Locale,
    private val assets: AssetManager
) {
    constructor(content: WindowContent, context: Context) :
        this(content.palette, Locale.forLanguageTag(content.language), context.assets)

    val background = palette.background
    val card = palette.card
    val text = palette.text
    val secondaryText = palette.secondaryText
    val accent = palette.accent
    val onAccent = palette.onAccent
    val selected = palette.selected
    val danger = palette.danger
    val divider = palette.divider

    /** Inter, from `core/fonts`. The system's fonts supply the scripts that it lacks. */
    fun typeface(weight: Int): Typeface {
        val name = when {
            weight < 500 -> "Regular"
            weight < 600 -> "Medium"
            else -> "SemiBold"
        }
        return typefaces.getOrPut(name) { Typeface.createFromAsset(assets, "Inter-$name.ttf") }
    }

    private companion object {
        val typefaces = HashMap<String, Typeface>()
    }
}

/** A colour as a faint wash, for behind text of that colour. */
fun wash(colour: Int): Int = colour and 0xFFFFFF or 0x24000000

/** Makes the system bars' icons readable. Call it once the window has its content. */
fun Window.matchSystemBars(isDark: Boolean) {
    val light = APPEARANCE_LIGHT_STATUS_BARS or APPEARANCE_LIGHT_NAVIGATION_BARS
    insetsController?.setSystemBarsAppearance(if (isDark) 0 else light, light)
}
