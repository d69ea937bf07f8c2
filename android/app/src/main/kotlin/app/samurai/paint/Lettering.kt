package app.samurai.paint

import android.graphics.Canvas
import android.graphics.Paint
import android.graphics.Rect
import android.graphics.Typeface
import android.graphics.fonts.Font
import android.graphics.text.TextRunShaper
import android.os.Build
import app.samurai.core.Layer
import app.samurai.look.Look
import kotlin.math.min

/** The typeface in one weight, with its digits laid out once. Lengths are shares of its size. */
private class Face private constructor(letters: Typeface) {
    private val measure =
        Paint(Paint.ANTI_ALIAS_FLAG or Paint.SUBPIXEL_TEXT_FLAG or Paint.LINEAR_TEXT_FLAG).apply {
            typeface = letters
            textSize = MEASURED_AT
        }
    val capitals = Rect().also { measure.getTextBounds("H", 0, 1, it) }.height() / MEASURED_AT
    val widths = FloatArray(10) { measure.measureText("$it") / MEASURED_AT }
    val glyphs = IntArray(10)

    /** Null on Android 11, which cannot paint glyphs by number. */
    var font: Font? = null

    init {
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.S) {
            for (digit in glyphs.indices) {
                val run = TextRunShaper.shapeTextRun("$digit", 0, 1, 0, 1, 0f, 0f, false, measure)
                glyphs[digit] = run.getGlyphId(0)
                font = font ?: run.getFont(0)
            }
        }
    }

    fun paint(colour: Int) = Paint(measure).apply { color = colour }

    companion object {
        const val MEASURED_AT = 200f
        private val faces = HashMap<Typeface, Face>()

        fun of(letters: Typeface): Face = faces.getOrPut(letters) { Face(letters) }
    }
}

/** Places the digits that can be seen, and paints them all in one call. */
internal class GlyphsPainter(layer: Layer, private val middles: FloatArray, look: Look) : Painter {
    private val face = Face.of(look.typeface(layer.weight))
    private val paint = face.paint(layer.colour)
    private val size = layer.size.toFloat()
    private val digits = layer.text.toCharArray()
    private val glyphs = IntArray(digits.size)
    private val origins = FloatArray(middles.size)

    override fun paint(canvas: Canvas, pose: Pose) {
        val pixels = size * pose.unit
        val clip = pose.clip
        val font = face.font
        paint.textSize = pixels
        var count = 0
        for (index in digits.indices) {
            val digit = digits[index] - '0'
            val x = pose.left + middles[2 * index] * pose.unit - face.widths[digit] * pixels / 2
            val y = pose.top + middles[2 * index + 1] * pose.unit + face.capitals * pixels / 2
            if (x > clip.right || x + pixels < clip.left) continue
            if (y < clip.top || y - pixels > clip.bottom) continue
            if (font == null) canvas.drawText(digits, index, 1, x, y, paint)
            glyphs[count] = face.glyphs[digit]
            origins[2 * count] = x
            origins[2 * count + 1] = y
            count++
        }
        if (font != null && count > 0 && Build.VERSION.SDK_INT >= Build.VERSION_CODES.S) {
            canvas.drawGlyphs(glyphs, 0, origins, 0, count, font, paint)
        }
    }
}

/** One line, made smaller if it is too wide. */
internal class TextPainter(layer: Layer, numbers: FloatArray, look: Look) : Painter {
    private val face = Face.of(look.typeface(layer.weight))
    private val paint = face.paint(layer.colour).apply { textLocale = look.locale }
    private val text = layer.text
    private val length = paint.measureText(text) / Face.MEASURED_AT
    private val size = min(layer.size.toFloat(), numbers[2] / length)
    private val x = numbers[0] - numbers[3] * length * size
    private val baseline = numbers[1] + face.capitals * size / 2

    override fun paint(canvas: Canvas, pose: Pose) {
        paint.textSize = size * pose.unit
        canvas.drawText(text, pose.left + x * pose.unit, pose.top + baseline * pose.unit, paint)
    }
}
