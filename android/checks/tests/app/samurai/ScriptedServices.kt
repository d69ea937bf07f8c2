package app.samurai

import android.content.Context
import app.samurai.core.GameWindow
import app.samurai.core.GameWindowInterface
import app.samurai.core.Input
import app.samurai.core.Session
import app.samurai.core.Update
import java.util.concurrent.Executor

/** The app with a clock that a test moves, and background work that a test lets run. */
class ScriptedServices(context: Context) : Services(context) {
    val chores = ArrayDeque<Runnable>()
    private var opened: Triple<Session, GameWindow, Game>? = null

    /** Changes each update on its way to the app. */
    var rewrite: (Update) -> Update = { it }

    /** What the app has told the core. */
    val sent = ArrayList<Input>()

    override val background = Executor { chores.add(it) }

    override val game: Game
        get() = (opened ?: open().also { opened = it }).third

    val session: Session?
        get() = opened?.first

    private fun open(): Triple<Session, GameWindow, Game> {
        val session = Session.openScripted(savesFolder.path)
        val window = GameWindow(session)
        val watched =
            object : GameWindowInterface by window {
                override fun send(input: Input) = rewrite(window.send(input.also(sent::add)))
            }
        return Triple(session, window, Game(watched, background, scanner))
    }

    fun close() {
        opened?.second?.close()
        session?.close()
        opened = null
    }

    /**
     * Runs [teardown], then leaves the saves as a kill before it would have: nothing gets a last
     * word.
     */
    fun kill(teardown: () -> Unit) {
        val snapshot = savesFolder.resolveSibling("snapshot")
        savesFolder.copyRecursively(snapshot)
        teardown()
        chores.clear()
        close()
        savesFolder.deleteRecursively()
        snapshot.renameTo(savesFolder)
    }
}
