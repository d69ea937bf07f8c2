// Whole games: won, killed, and carried over from Swift.
package app.samurai.core

import java.io.File
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotEquals
import org.junit.Assert.assertThrows
import org.junit.Assert.assertTrue
import org.junit.Test

class GameTest : SessionTest() {
    @Test
    fun `a game is played to a win, which counts once`() = inEasyGame {
        val solved = inEasyGame {
            while (frame().status == GameStatus.PLAYING) applyHint()
            frame().cells
        }
        advanceClock(90_000u)
        solved.filter { !it.given }.forEach { placeDigit(it.index, it.digit) }
        advanceClock(10_000u)
        assertEquals(GameStatus.WON, handle(Input.Tick).status)
        assertEquals(LevelStatistics(Level.EASY, 1, 0, 0, 1, 1, 90_000), statistics().first())
    }

    @Test
    fun `a hint names a digit and its reason`() = inEasyGame {
        val hint = hint() as Hint.Place
        assertTrue(hint.reason.technique.english.endsWith("single"))
        assertEquals(hint, applyHint())
        assertEquals(hint.digit, frame().cells.first { it.index == hint.cell }.digit)
    }

    @Test
    fun `a killed process loses nothing of its game`() {
        val folder = folder()
        val java = System.getProperty("java.home") + "/bin/java"
        val library = "-Djna.library.path=" + System.getProperty("jna.library.path")
        val child =
            ProcessBuilder(
                java,
                library,
                "-cp",
                System.getProperty("java.class.path"),
                DRIVER,
                "hang",
                folder
            )
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start()
        try {
            assertEquals("halfway", child.inputReader().readLine())
            assertThrows(SessionException.FolderInUse::class.java) { Session.open(folder) }
        } finally {
            child.toHandle().destroyForcibly()
        }
        assertEquals(128 + SIGKILL, child.waitFor())
        Session.openScripted(folder).use { it.assertIsHalfway() }
    }

    @Test
    fun `a game that Swift serialized is restored`() = inSession {
        restore(File("target/bindings/games/swift.json").readText())
        assertIsHalfway()
    }

    @Test
    fun `settings are kept`() {
        val folder = folder()
        val changed =
            Session.open(folder).use { session ->
                session.settings().copy(
                    level = Level.CRAZY,
                    sound = false
                ).also(session::setSettings)
            }
        assertNotEquals(changed, inSession { settings() })
        assertEquals(changed, Session.open(folder).use { it.settings() })
    }

    @Test
    fun `the manual's examples run`() {
        for (name in listOf("ShortGame", "Example")) {
            val source = File("bindings/kotlin-tests/src/$name.kt").readText()
            assertTrue(name, source.substringAfter("\n\n") in File("docs/bindings.md").readText())
        }
        shortGame(folder(), folder())
        example(folder())
    }

    private fun Session.assertIsHalfway() {
        assertEquals(30_000, handle(Input.Continue).clockMs)
        val history = history()
        assertEquals(31, history.distinct().size)
        assertEquals(inSession { playHalfway().let { history() } }, history)
    }

    /** The game now, after each redo, and after each undo back to the start. */
    private fun Session.history() =
        (listOf({}) + List(2) { ::redo } + List(30) { ::undo }).map { move ->
            move()
            with(frame()) { mistakes to cells.map { Triple(it.digit, it.notes, it.given) } }
        }

    private companion object {
        const val DRIVER = "app.samurai.core.DriverKt"
        const val SIGKILL = 9
    }
}
