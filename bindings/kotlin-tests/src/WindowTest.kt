// A round trip through the window, so that each of its types crosses once.
package app.samurai.core

import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test

class WindowTest : SessionTest() {
    @Test
    fun `a page's button starts a game, which a finger and a key then play`() = inSession {
        GameWindow(this).use { window ->
            val start = window.send(Input.Resize(phone)).content!!.page!!
            val buttons = start.groups.flatMap { it.rows }.filterIsInstance<PageRow.Buttons>()
            val play = buttons.flatMap { it.items }.first { it.tone == Tone.PRIMARY }
            assertTrue(Effect.Work in window.send(Input.Press(play.id)).effects)
            window.work()
            val board = window.send(Input.Tick).content!!.surfaces.first()
            assertEquals(SurfaceId.BOARD, board.id)
            assertTrue(board.picture!!.layers.any { it.kind == LayerKind.GLYPHS })

            window.send(Input.Press("skip_tour"))
            advanceClock(1000u)
            val cell = emptyCells().first()
            val area = window.nodes().first { it.id == "cell_$cell" }.area
            val finger = listOf(WindowPointer(1, area.x + area.width / 2, area.y + area.height / 2))
            window.send(Input.Pointers(PointerPhase.DOWN, finger, Modifiers()))
            window.send(Input.Pointers(PointerPhase.UP, finger, Modifiers()))
            val pencilled = window.send(
                Input.KeyDown("§", "Digit3", Modifiers(shift = true), false)
            )
            assertTrue(Effect.Sound(Sound.NOTE) in pencilled.effects)
            assertEquals(0b100, frame().cells.first { it.index == cell }.notes)
        }
    }

    @Test
    fun `every sound is a WAV file`() = assertEquals(
        Sound.entries.map { it to "RIFF" },
        sounds().map { it.sound to it.wav.decodeToString(0, 4) }
    )
}
