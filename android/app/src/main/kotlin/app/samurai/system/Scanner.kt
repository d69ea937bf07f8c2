package app.samurai.system

import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Color
import android.graphics.ImageDecoder
import android.graphics.pdf.PdfRenderer
import android.os.ParcelFileDescriptor
import app.samurai.core.scanOfUndecoded
import app.samurai.picture.readPicture
import java.io.File
import java.io.IOException
import java.nio.ByteBuffer
import kotlin.math.max
import kotlin.math.min

/** Decodes a picture or a PDF with the system's decoders, and has the core read each page. */
class Scanner(private val cache: File) {
    /** It blocks. The core explains a file that cannot be decoded. */
    fun scan(file: ByteArray, corners: List<Float>): List<String> = try {
        val isPdf = file.decodeToString(0, min(4, file.size)) == "%PDF"
        if (isPdf) scanPdf(file, corners) else listOf(read(decode(file), corners))
    } catch (_: IOException) {
        listOf(scanOfUndecoded(file))
    } catch (_: SecurityException) {
        // A PDF with a password.
        listOf(scanOfUndecoded(file))
    }

    /** The decoder turns a photo upright. */
    private fun decode(file: ByteArray): Bitmap =
        ImageDecoder.decodeBitmap(ImageDecoder.createSource(ByteBuffer.wrap(file))) {
                decoder,
                info,
                _
            ->
            val (width, height) = info.size.width to info.size.height
            val scale = min(1f, LONG_SIDE / max(width, height))
            decoder.allocator = ImageDecoder.ALLOCATOR_SOFTWARE
            decoder.setTargetSize(max(1, (width * scale).toInt()), max(1, (height * scale).toInt()))
        }

    /** The renderer takes only a file. */
    private fun scanPdf(file: ByteArray, corners: List<Float>): List<String> {
        val copy = File.createTempFile("scan", ".pdf", cache)
        try {
            copy.writeBytes(file)
            return PdfRenderer(
                ParcelFileDescriptor.open(copy, ParcelFileDescriptor.MODE_READ_ONLY)
            ).use { pdf ->
                List(pdf.pageCount) { read(pdf.openPage(it).use(::render), corners) }
            }
        } finally {
            copy.delete()
        }
    }

    private fun render(page: PdfRenderer.Page): Bitmap {
        val scale = LONG_SIDE / max(page.width, page.height)
        return paper((page.width * scale).toInt(), (page.height * scale).toInt()).also {
            page.render(it, null, null, PdfRenderer.Page.RENDER_MODE_FOR_DISPLAY)
        }
    }

    /** On paper, a picture of any depth or transparency becomes plain RGBA. */
    private fun read(picture: Bitmap, corners: List<Float>): String {
        val plain = paper(picture.width, picture.height)
        picture.density = plain.density
        Canvas(plain).drawBitmap(picture, 0f, 0f, null)
        picture.recycle()
        val rgba = ByteArray(plain.byteCount).also { plain.copyPixelsToBuffer(ByteBuffer.wrap(it)) }
        return readPicture(rgba, plain.width, plain.height, corners).also { plain.recycle() }
    }

    private fun paper(width: Int, height: Int): Bitmap =
        Bitmap.createBitmap(max(1, width), max(1, height), Bitmap.Config.ARGB_8888).apply {
            eraseColor(Color.WHITE)
        }

    private companion object {
        const val LONG_SIDE = 2400f
    }
}
