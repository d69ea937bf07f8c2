package app.samurai

import app.samurai.core.Item
import app.samurai.core.Layer
import app.samurai.core.LayerKind
import app.samurai.core.Picture
import app.samurai.core.Tone
import java.nio.ByteBuffer
import java.nio.ByteOrder

/** A layer that shows at every scale. */
fun layer(kind: LayerKind, colour: Int, vararg numbers: Number): Layer {
    val bytes = ByteBuffer.allocate(4 * numbers.size).order(ByteOrder.LITTLE_ENDIAN)
    numbers.forEach { bytes.putFloat(it.toFloat()) }
    return Layer(kind, colour, 1.0, 400, 0.0, Double.POSITIVE_INFINITY, "", bytes.array())
}

/** The path of a square, clockwise. */
fun square(from: Int, to: Int): Array<Int> =
    arrayOf(0, from, from, 1, to, from, 1, to, to, 1, from, to, 3)

fun pictureOf(side: Int, vararg layers: Layer) =
    Picture(side.toDouble(), side.toDouble(), layers.toList())

fun item(id: String) = Item(id, "The $id", null, "The $id", null, Tone.PLAIN, true, false)
