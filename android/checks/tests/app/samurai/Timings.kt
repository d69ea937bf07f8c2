package app.samurai

import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.RenderNode
import android.view.KeyEvent
import app.samurai.core.Input
import app.samurai.core.Placement
import app.samurai.core.Surface
import app.samurai.core.SurfaceId
import app.samurai.look.Look
import app.samurai.stage.SurfaceCanvas
import java.lang.management.ManagementFactory
import org.junit.Test
import org.robolectric.annotation.Config

/** Times the app's own part of a frame, on a board with full notes. Not a test: run it by name. */
@Config(qualifiers = "w390dp-h844dp-xxhdpi")
class Timings : PhoneTest() {
    private fun boardAfter(vararg ids: String): Surface {
        press(*ids)
        services.game.send(Input.Redraw)
        return content.surfaces.first { it.id == SurfaceId.BOARD }
    }

    private fun time(name: String, step: (n: Int) -> Unit) {
        val threads = ManagementFactory.getThreadMXBean()
        val times = List(600) { n ->
            val before = threads.currentThreadCpuTime
            step(n)
            (threads.currentThreadCpuTime - before) / 1e6
        }.takeLast(300).sorted()
        println("| %s | %.2f / %.2f |".format(name, times[150], times[296]))
    }

    @Test
    fun frames() {
        play("level_hard")
        key(KeyEvent.KEYCODE_F, KeyEvent.META_SHIFT_ON)
        chooseEmptyCell()
        val pictures = listOf(boardAfter("digit_1"), boardAfter("undo"))
        val (board, look) = view<SurfaceCanvas>() to Look(content, app)
        val (size, recording) = cellSize to RenderNode("board")
        fun record() {
            board.onDraw(recording.beginRecording(board.width, board.height))
            recording.endRecording()
        }

        fun pinch(n: Int) = board.follow(Placement(0.0, 100.0, size * (0.7 + n % 50 / 100.0)))

        time("A move: reading and recording the board") { n ->
            board.show(pictures[n % 2], look)
            record()
        }
        time("A step of a pinch: recording the board") { n ->
            pinch(n)
            record()
        }
        val pixels = Canvas(Bitmap.createBitmap(board.width, board.height, Bitmap.Config.ARGB_8888))
        time("A step of a pinch: painting it with no GPU") { n ->
            pinch(n)
            board.onDraw(pixels)
        }
    }
}
