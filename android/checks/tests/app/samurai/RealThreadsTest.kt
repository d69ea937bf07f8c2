package app.samurai

import android.os.Looper
import app.samurai.core.Input
import java.time.Duration
import org.junit.After
import org.junit.Assert.assertEquals
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.shadows.ShadowChoreographer

/** The app as it ships, with the system's clock and its own threads. */
@RunWith(RobolectricTestRunner::class)
class RealThreadsTest {
    @After
    fun forgetTheProcess() {
        Services.current = null
    }

    @Test(timeout = 120_000)
    fun `a puzzle is made off the main thread, which is told when it is ready`() {
        ShadowChoreographer.setPaused(true)
        Robolectric.buildActivity(MainActivity::class.java).setup()
        val game = Services.of(RuntimeEnvironment.getApplication()).game
        // By its code, since PLAY may find one that was made ahead.
        listOf(Input.Press("open"), Input.Edit("code", "E11S"), Input.Press("code"))
            .forEach(game::send)
        assertEquals("generating", game.content!!.screen)
        while (game.content!!.screen == "generating") {
            Thread.sleep(10)
            shadowOf(Looper.getMainLooper()).idleFor(Duration.ofMillis(20))
        }
        assertEquals("play", game.content!!.screen)
    }
}
