// What every test has: folders of its own, and a time after which it has surely hung.
package app.samurai.core

import org.junit.Rule
import org.junit.rules.TemporaryFolder
import org.junit.rules.Timeout

abstract class SessionTest {
    @get:Rule
    val folders = TemporaryFolder()

    @get:Rule
    val timeout: Timeout = Timeout.seconds(600)

    fun folder(): String = folders.newFolder().path

    fun <T> inSession(block: Session.() -> T) = Session.openScripted(folder()).use(block)

    fun <T> inEasyGame(block: Session.() -> T) = inSession {
        newGame(Level.EASY, MistakeMode.UNLIMITED)
        block()
    }
}
