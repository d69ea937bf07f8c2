package app.samurai

import android.os.Handler
import android.os.Looper
import android.util.Log
import android.view.Choreographer
import app.samurai.core.Effect
import app.samurai.core.GameWindowInterface
import app.samurai.core.Input
import app.samurai.core.InternalException
import app.samurai.core.ReaderNode
import app.samurai.core.SessionException
import app.samurai.core.Update
import app.samurai.core.WindowContent
import app.samurai.core.needsScanning
import app.samurai.system.Scanner
import java.util.concurrent.Executor

/** The core's window as the main thread sees it: it also runs the ticks and the slow work. */
class Game(
    private val window: GameWindowInterface,
    private val background: Executor,
    private val scanner: Scanner
) {
    /** What shows the game. There is none between two activities. */
    interface Display {
        fun show(update: Update)

        fun perform(effect: Effect)

        fun report(error: Exception)
    }

    /** An update holds only what changed, so a new display is sent everything. */
    var display: Display? = null
        set(display) {
            field = display
            if (display != null) send(Input.Redraw)
        }

    var content: WindowContent? = null
        private set

    /** If not, Back leaves the app. */
    val canGoBack: Boolean
        get() = (content?.backSteps ?: 0) > 0

    private val mainThread = Handler(Looper.getMainLooper())
    private val refreshes = Choreographer.getInstance()
    private val tick = Runnable { send(Input.Tick) }
    private val tickAtRefresh = Choreographer.FrameCallback { send(Input.Tick) }
    private var isInForeground = false
    private var isShowing = false

    /** Its name and its file, in case the player marks the board's corners on it. */
    private var lastPicture: Pair<String, ByteArray>? = null

    /** What came while the app was away, such as a chosen file or a booklet that got finished. */
    private val waiting = ArrayDeque<() -> Unit>()

    fun send(input: Input) {
        // Showing an update can itself cause an input: removing the stage cancels a drag on it.
        if (isShowing) {
            mainThread.post { send(input) }
            return
        }
        val update = attempt { window.send(input) } ?: return
        content = update.content ?: content
        mainThread.removeCallbacks(tick)
        update.wakeInMs?.let { mainThread.postDelayed(tick, it.toLong()) }
        refreshes.removeFrameCallback(tickAtRefresh)
        if (update.moving) refreshes.postFrameCallback(tickAtRefresh)
        isShowing = true
        display?.show(update)
        isShowing = false
        update.effects.forEach(::perform)
    }

    /** A game that an icon's shortcut opened in the background would stay paused. */
    fun sendInForeground(input: Input) = inForeground { send(input) }

    /** A puzzle that arrived in the background would open paused, so it waits for the player. */
    fun import(bytes: ByteArray, name: String = ""): Unit = inForeground {
        slowly {
            if (needsScanning(bytes)) {
                mainThread.post {
                    lastPicture = name to bytes
                    scan(corners = emptyList())
                }
            } else {
                window.importFile(name, bytes)
            }
        }
    }

    fun scan(corners: List<Float>) {
        val (name, file) = lastPicture ?: return
        send(Input.Scanning)
        slowly {
            var scans = listOf("")
            try {
                scans = scanner.scan(file, corners)
            } finally {
                // Whatever happens, the player's wait ends.
                window.importScans(name, scans)
            }
        }
    }

    fun enterForeground() {
        isInForeground = true
        send(Input.Foreground)
        while (waiting.isNotEmpty()) waiting.removeAt(0).invoke()
    }

    fun enterBackground() {
        send(Input.Background)
        isInForeground = false
    }

    fun nodes(): List<ReaderNode> = attempt { window.nodes() }.orEmpty()

    /** One of the catalogue's `shell_` phrases. */
    fun phrase(key: String, args: List<String>): String = window.phrase(key, args)

    private fun inForeground(action: () -> Unit) {
        if (isInForeground) action() else waiting.add(action)
    }

    private fun perform(effect: Effect) {
        if (effect == Effect.Work) {
            slowly { window.work() }
        } else {
            inForeground { display?.perform(effect) }
        }
    }

    private fun slowly(call: () -> Unit): Unit = background.execute {
        attempt(call)
        mainThread.post { send(Input.Tick) }
    }

    /** A refused call and a panic both leave the window usable, so neither ends the app. */
    private inline fun <T> attempt(call: () -> T): T? {
        val error =
            try {
                return call()
            } catch (error: SessionException) {
                error
            } catch (error: InternalException) {
                error
            } catch (error: app.samurai.picture.InternalException) {
                error
            }
        Log.e("Samurai", "A call to the core failed", error)
        mainThread.post { display?.report(error) }
        return null
    }
}
