package app.samurai

import android.content.Context
import app.samurai.core.GameWindow
import app.samurai.core.Session
import app.samurai.system.Scanner
import app.samurai.system.Sounds
import java.io.File
import java.util.concurrent.Executor
import java.util.concurrent.Executors

/**
 * What must outlive an activity: the session, and the threads that work for it. It is not an
 * `Application`, because Android leaves that subclass out of a process that it started for a backup.
 */
open class Services(private val context: Context) {
    /** A thread for each task, so that none waits behind a puzzle that is being made. */
    open val background: Executor by lazy { Executors.newCachedThreadPool() }

    private val session: Session by lazy { Session.open(savesFolder.path) }

    /**
     * Throws a `SessionException` if the saves cannot be opened, and tries again when next asked.
     */
    open val game: Game by lazy { Game(GameWindow(session), background, scanner) }

    protected val scanner = Scanner(context.cacheDir)

    val sounds: Sounds by lazy { Sounds(context.cacheDir, background) }

    /** The backup rules in `res/xml` name this folder too. */
    val savesFolder: File
        get() = File(context.filesDir, "saves")

    companion object {
        /** Tests put their own here. */
        var current: Services? = null

        fun of(context: Context): Services =
            current ?: Services(context.applicationContext).also { current = it }
    }
}
