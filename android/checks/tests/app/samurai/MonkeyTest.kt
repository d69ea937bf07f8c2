package app.samurai

import android.graphics.PointF
import android.view.KeyEvent
import android.view.MotionEvent
import app.samurai.core.NodeRole
import app.samurai.stage.StageCanvas
import kotlin.random.Random
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.RuntimeEnvironment

/** Set `SAMURAI_MONKEY_STEPS` for a longer run. */
class MonkeyTest : PhoneTest() {
    private val random = Random(1)
    private val keys = "ESCAPE ENTER TAB DEL DPAD_UP DPAD_RIGHT H M N P T Z 1 5 9".split(" ")

    /** These only take long. */
    private val slowControls = listOf("Crazy", "Einstein", "PRINT")

    private fun somewhere() =
        PointF(random.nextFloat() * root.width, random.nextFloat() * root.height)

    private fun pressAny() {
        if (page == null) {
            return tap(
                centreOf(
                    services.game.nodes().filter {
                        it.role != NodeRole.CELL
                    }.random(random).id
                )
            )
        }
        val controls = controls()
        val quick = controls.filter { control -> slowControls.none(control.spoken()::startsWith) }
        // Left to chance alone, it would seldom find its way back to the board.
        val toBoard = listOf("resume", "continue", "back").mapNotNull { id ->
            quick.find { view -> items().any { it.id == id && it.spoken == view.spoken() } }
        }.firstOrNull()
        (toBoard?.takeIf { random.nextBoolean() } ?: quick.random(random)).performClick()
    }

    private fun keyAny() = key(KeyEvent.keyCodeFromString("KEYCODE_${keys.random(random)}"))

    private fun turn() {
        RuntimeEnvironment.setQualifiers(if (root.width < root.height) "+land" else "+port")
        controller.configurationChange()
    }

    private fun interrupt() {
        when (random.nextInt(20)) {
            0, 1 -> controller.pause().resume()
            2 -> turn()
            in 3..8 -> keyAny()
            else -> pressAny()
        }
    }

    @Test
    fun `whatever is pressed under a moving finger, the screen shows the content`() {
        play()
        val seen = mutableSetOf<String>()
        repeat(System.getenv("SAMURAI_MONKEY_STEPS")?.toInt() ?: 600) {
            val point = somewhere()
            val isTouching = page == null && random.nextBoolean()
            if (isTouching) touch(MotionEvent.ACTION_DOWN, point)
            if (isTouching && random.nextBoolean()) touch(MotionEvent.ACTION_MOVE, somewhere())
            interrupt()
            if (isTouching) touch(MotionEvent.ACTION_UP, point)
            pass()

            seen += screen
            assertEquals(content.page == null, views().any { it is StageCanvas })
            page?.let { assertShows(it.title) }
            content.panel?.let { assertShows(it.body) }
        }
        assertTrue("only $seen", seen.size >= 8)
    }
}
