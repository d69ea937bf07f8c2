package app.samurai.paint

import android.graphics.Canvas
import android.graphics.Rect
import app.samurai.core.Layer
import app.samurai.core.LayerKind
import app.samurai.core.Picture
import app.samurai.look.Look
import java.nio.ByteBuffer
import java.nio.ByteOrder

/** Where a picture goes: its point (x, y) is at the pixel (left + x * unit, top + y * unit). */
class Pose {
    var left = 0f
    var top = 0f

    /** The pixels in one of the picture's units. */
    var unit = 1f

    /** The pixels in a screen point. */
    var density = 1f

    /** The pixels that can be seen. */
    val clip = Rect()
}

/** A layer that is ready to be painted, at any pose, without allocating. */
fun interface Painter {
    fun paint(canvas: Canvas, pose: Pose)
}

/**
 * One of the core's pictures, read once and painted many times. A move changes few layers, so it
 * takes the others over from [previous].
 */
class Drawing(picture: Picture, private val look: Look, previous: Drawing? = null) {
    val width = picture.width.toFloat()
    val height = picture.height.toFloat()

    private val layers = picture.layers

    // A layer for another scale may never be shown, so each is read when it first is.
    private val painters: List<Lazy<Painter>> = layers.map { layer ->
        previous?.takeIf { it.look == look }?.painterFor(layer) ?: painterOf(layer, look)
    }

    /** The generated `equals` compares byte arrays by identity. */
    private fun painterFor(wanted: Layer): Lazy<Painter>? = painters.getOrNull(
        layers.indexOfFirst {
            it.numbers.contentEquals(wanted.numbers) && it.copy(numbers = wanted.numbers) == wanted
        }
    )

    fun paint(canvas: Canvas, pose: Pose) {
        val scale = pose.unit / pose.density
        for (index in layers.indices) {
            val layer = layers[index]
            if (scale >= layer.fromScale && scale < layer.toScale) {
                painters[index].value.paint(canvas, pose)
            }
        }
    }
}

private fun painterOf(layer: Layer, look: Look): Lazy<Painter> = lazy(LazyThreadSafetyMode.NONE) {
    val floats = ByteBuffer.wrap(layer.numbers).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer()
    val numbers = FloatArray(floats.remaining()).also { floats.get(it) }
    when (layer.kind) {
        LayerKind.FILL -> FillPainter(layer, Figures(numbers))
        LayerKind.STROKE -> StrokePainter(layer, Figures(numbers))
        LayerKind.GLYPHS -> GlyphsPainter(layer, numbers, look)
        LayerKind.TEXT -> TextPainter(layer, numbers, look)
    }
}
