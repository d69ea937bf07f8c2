// How long an app waits for the window, on a board with full notes.
package app.samurai.core

import java.util.concurrent.Executors
import java.util.concurrent.TimeUnit
import kotlin.math.sin

fun benchmarkWindow(session: Session) = GameWindow(session).use { window ->
    val worker = Executors.newCachedThreadPool()

    fun send(input: Input): Update = window.send(input).also { update ->
        if (Effect.Work in update.effects) worker.execute(window::work)
    }

    fun fingers(phase: PointerPhase, vararg places: Pair<Double, Double>): Update {
        val pointers = places.mapIndexed { n, (x, y) -> WindowPointer(n.toLong(), x, y) }
        return send(Input.Pointers(phase, pointers, Modifiers()))
    }

    fun middleOf(id: String) =
        window.nodes().first { it.id == id }.area.run { x + width / 2 to y + height / 2 }

    send(Input.Resize(phone))
    send(Input.Foreground)
    session.newGame(Level.HARD, MistakeMode.UNLIMITED, seed = 1u)
    send(Input.Tick)
    for (id in listOf("skip_tour", "tools", "fill_board")) send(Input.Press(id))
    val cells = session.emptyCells()
    check(session.frame().cells.count { it.notes != 0 } == cells.size) { "the notes are not full" }
    // The core drops a tap on a key that has only just appeared.
    Thread.sleep(600)

    // Each digit is taken back, so that the notes stay full.
    var key = 0.0 to 0.0
    val keys = (1..9).map { middleOf("digit_$it") }
    time("window: a digit key, with its pictures", prepare = { n ->
        if (n > 0) send(Input.Press("undo"))
        send(Input.Press("cell_${cells[n % cells.size]}"))
        key = keys[n % keys.size]
        fingers(PointerPhase.DOWN, key)
    }) {
        val surfaces = fingers(PointerPhase.UP, key).content!!.surfaces
        check(surfaces.any { it.followsCamera && it.picture != null }) { "the key made no move" }
    }

    val board = send(Input.Redraw).content!!.surfaces.first {
        it.followsCamera
    }.area
    val (x, y) = board.run { x + width / 2 to y + height / 2 }
    fingers(PointerPhase.DOWN, x - 60 to y, x + 60 to y)
    val scales = HashSet<Double>()
    time("window: a pinch step") { n ->
        val reach = 60 + 20 * sin(n / 20.0)
        scales += fingers(PointerPhase.MOVE, x - reach to y, x + reach to y).camera.scale
    }
    check(scales.size > 100) { "the pinch did not zoom" }
    fingers(PointerPhase.CANCEL)
    worker.shutdown()
    worker.awaitTermination(1, TimeUnit.MINUTES)
}
