// Each failure has its own type, and says what is wrong.
package app.samurai.core

import org.junit.Assert.assertEquals
import org.junit.Assert.assertThrows
import org.junit.Assert.assertTrue
import org.junit.Test

class ErrorTest : SessionTest() {
    @Test
    fun `a move that cannot be made names its cell or digit, and changes nothing`() = inEasyGame {
        val (given, empty) = frame().cells.first { it.given }.index to emptyCells().first()
        placeDigit(empty, 1)
        val before = frame().cells
        assertEquals(9, fails<SessionException.CellInGap> { placeDigit(9, 1) }.cell)
        assertEquals(-1, fails<SessionException.CellOutOfRange> { erase(-1) }.cell)
        assertEquals(
            441,
            fails<SessionException.CellOutOfRange> {
                handle(Input.Choose(441))
            }.cell
        )
        assertEquals(
            10,
            fails<SessionException.DigitOutOfRange> {
                placeDigit(empty, 10)
            }.digit
        )
        assertEquals(given, fails<SessionException.CellIsGiven> { erase(given) }.cell)
        assertEquals(empty, fails<SessionException.CellIsFilled> { toggleNote(empty, 2) }.cell)
        assertEquals(before, frame().cells)
    }

    @Test
    fun `with three lives, a right digit cannot be typed over`() = inSession {
        newGame(Level.EASY, MistakeMode.THREE_LIVES)
        val (cell, digit) = applyHint() as Hint.Place
        assertEquals(
            cell,
            fails<SessionException.CellIsLocked> {
                placeDigit(cell, digit % 9 + 1)
            }.cell
        )
        assertEquals(0, frame().mistakes)
    }

    @Test
    fun `without a game there is nothing to play or serialize`() = inSession {
        fails<SessionException.NoGame> { undo() }
        assertEquals(
            "there is no game under way",
            fails<SessionException.NoGame> {
                serialize()
            }.reason
        )
    }

    @Test
    fun `an impossible date is refused`() {
        inSession { fails<SessionException.InvalidInput> { handle(Input.Today(2026, 2, 30)) } }
    }

    @Test
    fun `a damaged or newer save is refused, and the game stays`() = inEasyGame {
        val game = serialize()
        fails<SessionException.DamagedSave> { restore(game.dropLast(10)) }
        val newer = game.replaceFirst(Regex("\"version\": ?\\d+"), "\"version\":99")
        assertEquals(99, fails<SessionException.NewerSave> { restore(newer) }.version)
        assertEquals(game, serialize())
    }

    @Test
    fun `play goes on where nothing can be saved, and says so`() =
        Session.open(folders.newFile().path + "/saves").use { session ->
            session.newGame(Level.EASY, MistakeMode.UNLIMITED)
            fails<SessionException.Storage> { session.sync() }
            assertTrue(checkNotNull(session.frame().saveFailure).english.startsWith("Not saving"))
        }

    @Test
    fun `a closed session throws, and has let go of its folder`() {
        val folder = folder()
        val session = Session.open(folder).apply { close() }
        fails<IllegalStateException> { session.frame() }
        Session.open(folder).close()
    }

    private inline fun <reified T : Throwable> fails(noinline call: () -> Unit): T =
        assertThrows(T::class.java, call)
}
