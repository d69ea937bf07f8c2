package app.samurai

import android.graphics.Bitmap
import android.graphics.BitmapShader
import android.graphics.Canvas
import android.graphics.Paint
import android.graphics.Rect
import android.graphics.RectF
import android.graphics.Shader
import android.graphics.drawable.AdaptiveIconDrawable
import android.view.KeyEvent
import app.samurai.core.Input
import java.io.File
import org.junit.Test
import org.robolectric.RuntimeEnvironment
import org.robolectric.annotation.Config

/**
 * Draws the screens into `target/android/pictures`. Not a test: `scripts/pictures android` runs it.
 */
@Config(qualifiers = "w360dp-h740dp-xhdpi")
class Pictures : PhoneTest() {
    private fun save(name: String) {
        addBars(top = 24, bottom = 16)
        write(name, picture())
    }

    private fun write(name: String, picture: Bitmap) {
        val file = File("target/android/pictures/$name.png").apply { parentFile?.mkdirs() }
        file.outputStream().use { picture.compress(Bitmap.CompressFormat.PNG, 100, it) }
    }

    /** Makes the game some minutes old, with entries, and with notes in the centre grid. */
    private fun playAWhile() {
        val solution = frame.solution()
        val session = services.session!!
        val empty = frame.cells.filter { it.digit == 0 }.map { it.index }
        empty
            .filterIndexed { n, _ -> n % 4 == 0 }
            .forEach { session.placeDigit(it, solution.getValue(it)) }
        services.game.send(Input.Tick)
        pass(754_000)
        key(KeyEvent.KEYCODE_F)
        val centre =
            frame.cells.filter { it.index / 21 in 6..14 && it.index % 21 in 6..14 && !it.given }
        centre
            .filterIndexed { n, it -> it.digit == 0 && n % 5 < 2 }
            .forEach { session.erase(it.index) }
        tapCell(centre.filter { it.digit != 0 }.let { it[it.size / 2] }.index)
    }

    private fun hint(technique: String) {
        launch(shared(puzzleTeaching(technique)))
        explain()
    }

    private fun finish() {
        val solution = frame.solution()
        val empty = frame.cells.filter { it.digit == 0 }.map { it.index }
        val last = empty[empty.size / 2]
        (empty - last).forEach { services.session!!.placeDigit(it, solution.getValue(it)) }
        services.game.send(Input.Tick)
        tapCell(last)
        press("digit_${solution[last]}")
    }

    private fun tour(name: String) {
        play("level_normal")
        playAWhile()
        save("$name-zoomed")
        pressIfShown("map")
        save("$name-whole")
        explain()
        save("$name-hint")
        press("menu")
        save("$name-menu")
        killAndLaunch()
        save("$name-start")
    }

    /** Four screens side by side, for the docs. */
    @Test
    fun poster() {
        val shots = mutableListOf<Bitmap>()
        fun shoot() {
            addBars(top = 16, bottom = 12)
            shots += picture()
        }
        launch()
        press("level_normal", "play")
        playAWhile()
        press("menu", "new_puzzle")
        shoot()
        press("continue", "map")
        shoot()
        press("map")
        shoot()
        recreate()
        controller.newIntent(shared(puzzleTeaching("xy_chain")))
        pass(1_068_000)
        explain()
        shoot()

        val (width, height, gap) = listOf(root.width, root.height, root.width / 20)
        val poster = Bitmap.createBitmap(4 * width + 3 * gap, height, Bitmap.Config.ARGB_8888)
        val (canvas, paint) = Canvas(poster) to Paint(Paint.ANTI_ALIAS_FLAG)
        for (shot in shots) {
            paint.shader = BitmapShader(shot, Shader.TileMode.CLAMP, Shader.TileMode.CLAMP)
            canvas.drawRoundRect(RectF(Rect(0, 0, width, height)), 48f, 48f, paint)
            canvas.translate(width + gap.toFloat(), 0f)
        }
        write("poster", poster)
    }

    /** Google Play wants 9:16, and an icon of 512 pixels that it rounds itself. */
    @Test
    @Config(qualifiers = "w432dp-h768dp-400dpi")
    fun store() {
        tour("store")
        val layers = app.getDrawable(R.mipmap.ic_launcher) as AdaptiveIconDrawable
        val icon = Bitmap.createBitmap(512, 512, Bitmap.Config.ARGB_8888)
        for (layer in listOf(layers.background, layers.foreground)) {
            // A launcher shows the middle two thirds.
            layer.setBounds(-128, -128, 640, 640)
            layer.draw(Canvas(icon))
        }
        write("icon", icon)
    }

    @Test
    fun phone() = tour("phone")

    @Test
    @Config(qualifiers = "+night")
    fun dark() = tour("dark")

    @Test
    @Config(qualifiers = "w320dp-h568dp-xhdpi")
    fun tiny() = tour("tiny")

    @Test
    @Config(qualifiers = "w800dp-h360dp-land-xhdpi")
    fun landscape() = tour("landscape")

    @Test
    @Config(qualifiers = "+ar-ldrtl")
    fun rightToLeft() = tour("right-to-left")

    @Test
    fun largeFont() {
        RuntimeEnvironment.setFontScale(2f)
        tour("large-font")
    }

    @Test
    @Config(qualifiers = "w1280dp-h800dp-land-hdpi")
    fun tablet() {
        hint("xy_chain_across_grids")
        save("tablet-hint")
        press("close", "menu", "new_puzzle")
        save("tablet-start")
        press("level_hard", "play")
        playAWhile()
        save("tablet")
        RuntimeEnvironment.setQualifiers("w800dp-h1280dp-port-hdpi")
        controller.configurationChange()
        save("tablet-upright")
    }

    @Test
    @Config(qualifiers = "w360dp-h370dp-xhdpi")
    fun splitScreen() {
        play()
        tapCell(cell(1, 1))
        save("split-screen")
    }

    @Test
    fun hints() {
        launch()
        val techniques = listOf("xy_chain", "xy_chain_across_grids", "simple_colouring", "x_wing")
        for (technique in techniques) {
            controller.newIntent(shared(puzzleTeaching(technique)))
            pass()
            explain()
            save("hint-${technique.replace('_', '-')}")
        }
        press("close", "tools")
        save("tools")
    }

    @Test
    fun ending() {
        play()
        tapCell(frame.cells.first { it.digit == 0 }.index)
        press("digit_${frame.cells.first { it.given }.digit}", "notes")
        save("mistake")
        press("notes", "undo")
        pass(1_421_000)
        finish()
        write("ripple", picture())
        pass(5000)
        check(screen == "results")
        save("results")
        press("new_puzzle", "statistics")
        save("statistics")
        press("back", "history")
        save("history")
        press("back", "school")
        save("school")
        press(items().first { it.id.startsWith("lesson_") }.id)
        save("lesson")
    }

    @Test
    fun sheets() {
        launch()
        save("first-start")
        val names = listOf("daily", "open", "print", "preferences", "help")
        for (name in names) {
            press(name)
            save(name)
            press("back")
        }
        press("open", "tap_in")
        for ((row, digit) in listOf(0 to 5, 2 to 3, 3 to 8, 5 to 1, 7 to 9)) {
            tapCell(cell(row, (row * 4 + 1) % 9))
            press("digit_$digit")
        }
        save("givens")
        controller.newIntent(shared("not a puzzle, but a sentence that is long"))
        pass()
        save("message")
        killAndLaunch()
        press("daily", "daily_easy", "menu", "new_puzzle", "play", "menu", "new_puzzle", "play")
        save("question")
        holdsWork = true
        press("confirm")
        save("generating")
        holdsWork = false
        killAndLaunch()
        save("two-games")
    }
}
