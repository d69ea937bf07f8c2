package app.samurai

import android.content.Context
import android.content.pm.PackageManager
import android.os.ParcelFileDescriptor
import android.print.PageRange
import android.print.PrintAttributes
import android.print.PrintDocumentAdapter
import android.print.PrintJob
import android.print.PrintManager
import java.io.File
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import org.robolectric.annotation.Implementation
import org.robolectric.annotation.Implements
import org.robolectric.shadow.api.Shadow
import org.robolectric.shadows.ShadowContextImpl

class PrintingTest : PhoneTest() {
    /** Keeps the job that the system's print dialog would get. */
    @Implements(PrintManager::class)
    class Spooler {
        @Implementation
        @Suppress("UNUSED_PARAMETER")
        fun print(
            name: String,
            document: PrintDocumentAdapter,
            attributes: PrintAttributes?
        ): PrintJob? {
            job = document
            paper = attributes?.mediaSize
            return null
        }

        companion object {
            var job: PrintDocumentAdapter? = null
            var paper: PrintAttributes.MediaSize? = null
        }
    }

    @Test
    @Config(shadows = [Spooler::class])
    fun `the print dialog gets a PDF that opens as the same puzzle`() {
        shadowOf(app.packageManager).setSystemFeature(PackageManager.FEATURE_PRINTING, true)
        play()
        val printer = Shadow.newInstanceOf(PrintManager::class.java)
        Shadow.extract<ShadowContextImpl>(activity.baseContext)
            .setSystemService(Context.PRINT_SERVICE, printer)
        val givens = frame.givens()
        press("menu", "print", "paper_letter", "print_now")
        assertEquals(PrintAttributes.MediaSize.NA_LETTER, Spooler.paper)

        val file = File(app.cacheDir, "spool.pdf").apply { createNewFile() }
        var written: List<PageRange>? = null
        val callback =
            object : PrintDocumentAdapter.WriteResultCallback() {
                override fun onWriteFinished(pages: Array<PageRange>) {
                    written = pages.toList()
                }
            }
        val spool = ParcelFileDescriptor.open(file, ParcelFileDescriptor.MODE_READ_WRITE)
        spool.use { Spooler.job!!.onWrite(arrayOf(PageRange.ALL_PAGES), it, null, callback) }
        assertEquals(listOf(PageRange.ALL_PAGES), written)
        assertTrue(file.readText(Charsets.ISO_8859_1).startsWith("%PDF"))

        services.game.import(file.readBytes())
        pass()
        assertEquals("play" to givens, screen to frame.givens())
    }
}
