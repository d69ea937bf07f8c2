// Any thread may make any call, in any order.
package app.samurai.core

import java.util.concurrent.FutureTask
import kotlin.concurrent.thread
import kotlin.random.Random
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test

class ThreadTest : SessionTest() {
    @Test
    fun `other calls answer during newGame, and a cancel keeps the old game`() {
        // On a busy machine the puzzle may be ready first, which proves nothing either way.
        assertTrue((1uL..20uL).any { seed -> inEasyGame { cancelsInTime(seed) } })
    }

    private fun Session.cancelsInTime(seed: ULong): Boolean {
        val cell = emptyCells().first()
        val generating =
            background { runCatching { newGame(Level.EINSTEIN, MistakeMode.UNLIMITED, seed) } }
        while (!generating.isDone && frame().status != GameStatus.GENERATING) Thread.yield()
        val answered = runCatching { toggleNote(cell, 1) }.isSuccess && statistics().size == 5
        cancel()
        val failure = generating.get().exceptionOrNull() ?: return false
        assertTrue(answered && failure is SessionException.Cancelled)
        assertEquals(1, frame().cells.first { it.index == cell }.notes)
        assertEquals(0, statistics().sumOf { it.losses })
        return true
    }

    @Test
    fun `no order of calls from many threads panics or damages the saves`() {
        val folder = folder()
        val game =
            Session.openScripted(folder).use { session ->
                List(THREADS) {
                    background { session.callAtRandom(Random(it), CALLS) }
                }.forEach { it.get() }
                session.newGame(Level.EASY, MistakeMode.UNLIMITED)
                session.serialize() to session.statistics()
            }
        Session.openScripted(folder).use {
            assertEquals(emptyList<Phrase>(), it.takeNotices())
            assertEquals(game, it.serialize() to it.statistics())
        }
    }

    @Test
    fun `a session may be closed while other threads are in it`() = repeat(5) { round ->
        val folder = folder()
        val session = Session.openScripted(folder)
        // A count of calls, since the session lives for as long as they overlap.
        val playing = List(THREADS - 1) { seed ->
            background { runCatching { session.callAtRandom(Random(seed), 60) } }
        }
        session.callAtRandom(Random(round), 20)
        session.close()
        val failures = playing.mapNotNull { it.get().exceptionOrNull() }
        assertTrue("$failures", failures.all { it is IllegalStateException })
        assertTrue(runCatching { session.frame() }.exceptionOrNull() is IllegalStateException)
        Session.open(folder).close()
    }

    /** A panic comes out as `InternalException`, which is not caught. */
    private fun Session.callAtRandom(random: Random, count: Int) = repeat(count) {
        val (cell, digit) = random.nextInt(-1, 442) to random.nextInt(11)
        try {
            when (random.nextInt(20)) {
                0 -> newGame(Level.EASY, MistakeMode.entries.random(random))
                1 -> cancel()
                2 -> restore(serialize())
                3 -> sync()
                4 -> undo()
                5 -> applyHint()
                6 -> erase(cell)
                7 -> handle(listOf(Input.Back, Input.Work, Input.Continue).random(random))
                8 -> handle(listOf(Input.Foreground, Input.Background).random(random))
                in 9..12 -> toggleNote(cell, digit)
                else -> placeDigit(cell, digit)
            }
        } catch (refusal: SessionException) {
            assertTrue("$refusal", refusal !is SessionException.Other)
        }
    }

    private fun <T> background(work: () -> T) = FutureTask(work).also { thread(block = it::run) }

    private companion object {
        const val THREADS = 4
        const val CALLS = 500
    }
}
