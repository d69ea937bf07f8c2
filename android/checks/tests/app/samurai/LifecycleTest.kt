package app.samurai

import android.app.Application
import android.content.pm.ShortcutManager
import android.view.MotionEvent
import app.samurai.core.Session
import app.samurai.stage.StageCanvas
import java.io.File
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.RuntimeEnvironment

class LifecycleTest : PhoneTest() {
    private fun playAFewMoves() {
        play()
        val (first, second) = frame.cells.filter { it.digit == 0 }.map { it.index }
        tapCell(first)
        press("digit_5")
        tapCell(second)
        press("notes", "digit_1", "digit_9", "undo")
    }

    @Test
    fun `turning the phone moves the pad beside the board and loses nothing`() {
        playAFewMoves()
        val cells = frame.cells
        assertTrue(boundsOf("digit_1").top >= board.bottom)
        RuntimeEnvironment.setQualifiers("+land")
        controller.configurationChange()
        pass()
        assertTrue(boundsOf("digit_1").left >= board.right)
        assertEquals("play" to cells, screen to frame.cells)
    }

    @Test
    fun `a change of theme makes a new activity without pausing the game`() {
        playAFewMoves()
        val cells = frame.cells
        recreate()
        assertEquals("play" to cells, screen to frame.cells)
        assertTrue(content.dark)
        press("redo")
        assertNotEquals(cells, frame.cells)
    }

    @Test
    fun `a puzzle that is being made reaches the next activity`() {
        launch()
        holdsWork = true
        press("play")
        recreate()
        assertShows("Generating a new puzzle")
        holdsWork = false
        pass()
        assertEquals("play", screen)
    }

    @Test
    fun `leaving the app hides the board and stops the clock`() {
        playAFewMoves()
        controller.pause().stop()
        val clock = frame.clockMs
        assertTrue(views().none { it is StageCanvas })
        pass(3_600_000)
        controller.restart().resume()
        assertEquals("paused" to clock, screen to frame.clockMs)
    }

    @Test
    fun `a call that comes in the middle of a drag pauses the game`() {
        playAFewMoves()
        touch(MotionEvent.ACTION_DOWN, centreOf(cell(4, 4)))
        touch(MotionEvent.ACTION_MOVE, centreOf(cell(2, 2)))
        controller.pause().resume()
        pass()
        press("resume")
        assertEquals("play", screen)
    }

    @Test
    fun `after a kill, CONTINUE brings back the board, the zoom and the history`() {
        playAFewMoves()
        val (cells, camera) = frame.cells to centreOf(cell(3, 3))
        killAndLaunch()
        press("continue")
        assertEquals(cells to camera, frame.cells to centreOf(cell(3, 3)))
        press("redo")
        assertTrue(frame.cells.any { it.notes == 0b100000001 })
    }

    @Test
    fun `the icon's shortcuts continue the game and open today's puzzles`() {
        playAFewMoves()
        val cells = frame.cells
        val shortcuts = app.getSystemService(
            ShortcutManager::class.java
        ).dynamicShortcuts.sortedBy {
            it.rank
        }
        assertEquals(listOf("Continue", "Daily puzzle"), shortcuts.map { it.shortLabel })
        services.kill { controller.pause().stop().destroy() }
        launch(shortcuts[0].intent)
        assertEquals("play" to cells, screen to frame.cells)
        controller.pause().newIntent(shortcuts[1].intent).resume()
        assertEquals("daily", screen)
    }

    @Test
    fun `a process that a backup started, with its plain Application, plays`() {
        play()
        assertEquals(Application::class.java, activity.application.javaClass)
    }

    @Test
    fun `the saves are backed up only with end-to-end encryption`() {
        val rules = app.resources.getXml(R.xml.data_extraction_rules)
        while (rules.name != "cloud-backup") rules.next()
        assertTrue(rules.getAttributeBooleanValue(null, "disableIfNoEncryptionCapabilities", false))
        rules.nextTag()
        assertEquals("include", rules.name)
        assertEquals(
            services.savesFolder,
            File(app.filesDir, rules.getAttributeValue(null, "path"))
        )
    }

    @Test
    fun `a failure to save is shown while play goes on`() {
        launch()
        // No folder can be written where a file stands.
        services.savesFolder.deleteRecursively()
        services.savesFolder.writeText("")
        press("play")
        assertEquals("play", screen)
        assertShows(frame.saveFailure!!.english)
        press("menu")
        assertShows(frame.saveFailure!!.english)
    }

    @Test
    fun `saves that cannot be opened are explained, not overwritten`() {
        Session.open(services.savesFolder.path).use {
            launch()
            assertShows("Your saves cannot be opened")
            assertShows(File(app.filesDir, "saves").path)
            controller.pause().stop().destroy()
        }
        launch()
        assertShows("Five grids")
    }
}
