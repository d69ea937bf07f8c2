package app.samurai

import android.app.Application
import android.content.Intent
import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Insets
import android.graphics.PointF
import android.graphics.Rect
import android.os.Looper
import android.os.SystemClock
import android.view.InputDevice
import android.view.KeyEvent
import android.view.MotionEvent
import android.view.View
import android.view.ViewGroup
import android.view.WindowInsets
import android.widget.TextView
import app.samurai.core.Fill
import app.samurai.core.Frame
import app.samurai.core.Item
import app.samurai.core.NodeRole
import app.samurai.core.Page
import app.samurai.core.PageRow
import app.samurai.core.ReaderNode
import app.samurai.core.WindowContent
import app.samurai.look.dp
import app.samurai.look.toPixels
import app.samurai.page.PageView
import app.samurai.page.controls
import java.time.Duration
import org.junit.After
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotSame
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.android.controller.ActivityController
import org.robolectric.annotation.Config
import org.robolectric.shadows.ShadowChoreographer
import org.robolectric.shadows.ShadowLog

/** Plays the real activity over the real core, with fingers and keys, on a small phone. */
@RunWith(RobolectricTestRunner::class)
@Config(qualifiers = "w360dp-h720dp-xhdpi")
abstract class PhoneTest {
    lateinit var controller: ActivityController<MainActivity>
    var holdsWork = false
    var skipsWarmUp = true

    val app: Application
        get() = RuntimeEnvironment.getApplication()

    val services: ScriptedServices
        get() = Services.current as ScriptedServices

    val activity: MainActivity
        get() = controller.get()

    /** What the core holds. The app itself never sees a frame. */
    val frame: Frame
        get() = services.session!!.frame()

    val content: WindowContent
        get() = services.game.content!!

    val chosen: Int?
        get() = frame.cells.find { it.fill == Fill.CHOSEN }?.index

    val screen: String
        get() = if (content.question != null) "question" else content.screen

    /** The page that takes input. */
    val page: Page?
        get() = content.question ?: content.page

    val root: View
        get() = activity.window.decorView

    @Before
    fun scriptThePhone() {
        Services.current = ScriptedServices(app)
        // Or each frame of an animation would call for the next at once, and never end.
        ShadowChoreographer.setPaused(true)
        ShadowChoreographer.setFrameDelay(Duration.ofMillis(REFRESH_MS))
    }

    @After
    fun noCallToTheCoreFailed() {
        services.close()
        Services.current = null
        assertEquals(
            emptyList<Throwable>(),
            ShadowLog.getLogsForTag("Samurai").map { it.throwable }
        )
    }

    fun launch(intent: Intent? = null) {
        controller = Robolectric.buildActivity(MainActivity::class.java, intent).setup()
        pass()
    }

    /** Starts the level's first puzzle from the start screen. */
    fun play(vararg choices: String) {
        launch()
        press(*choices, "play")
        assertEquals("play", screen)
    }

    /** Android answers a change of theme with a new activity. */
    fun recreate() {
        val before = activity
        RuntimeEnvironment.setQualifiers("+night")
        controller.configurationChange().visible()
        pass()
        assertNotSame(before, activity)
    }

    fun killAndLaunch() {
        services.kill {
            controller.pause().stop().destroy()
            pass()
        }
        launch()
    }

    /** Lets time pass for the core and Android alike. By default, enough to glide and to aim. */
    fun pass(ms: Long = 600) {
        for (step in listOf(0, REFRESH_MS, ms - 3 * REFRESH_MS, REFRESH_MS, REFRESH_MS)) {
            while (!holdsWork && services.chores.isNotEmpty()) services.chores.removeAt(0).run()
            services.session?.advanceClock(step.toULong())
            shadowOf(Looper.getMainLooper()).idleFor(Duration.ofMillis(step))
        }
        val hasPanel = services.session != null && content.panel != null
        if (skipsWarmUp && hasPanel) pressIfShown("skip_tour")
    }

    fun views(view: View = root): List<View> = when {
        view.visibility != View.VISIBLE -> emptyList()

        view is ViewGroup ->
            listOf(view) + (0..<view.childCount).flatMap { views(view.getChildAt(it)) }

        else -> listOf(view)
    }

    inline fun <reified T : View> view(): T = views().filterIsInstance<T>().first()

    /** The words of native views, and of the stage's pictures. */
    fun texts(): List<String> = views().filterIsInstance<TextView>().map { it.text.toString() } +
        services.session?.let { services.game.nodes().map { it.label } }.orEmpty()

    fun assertShows(text: String) =
        assertTrue("no \"$text\" in ${texts()}", texts().any { text in it })

    fun View.spoken() = (contentDescription ?: (this as? TextView)?.text ?: "").toString()

    fun items(): List<Item> = page?.run {
        groups.flatMap { it.rows }.flatMap { it.controls } + listOfNotNull(close)
    }.orEmpty()

    /** What can be clicked on the page that takes input. */
    fun controls(): List<View> =
        views(views().last { it is PageView }).filter { it.hasOnClickListeners() }

    /** The view of a page's item, or of a part of its pictures. */
    fun control(id: String): View {
        val pictures = page!!.groups.flatMap { it.rows }.filterIsInstance<PageRow.Picture>()
        val part = pictures.flatMap { it.nodes }.find { it.id == id }
        val spoken = items().find { it.id == id }?.spoken ?: part?.label
        val controls = controls()
        return controls.find { it.tag == id } ?: controls.find { it.spoken() == spoken }
            ?: throw AssertionError("no $id on $screen, among ${items().map { it.id }}")
    }

    fun node(id: String): ReaderNode = services.game.nodes().let { nodes ->
        nodes.find { it.id == id }
            ?: throw AssertionError(
                "no $id among ${nodes.filter {
                    it.role != NodeRole.CELL
                }.map { it.id }}"
            )
    }

    fun boundsOf(id: String): Rect = node(id).area.toPixels(root.dp(1f))

    /** Where the board shows. */
    val board: Rect
        get() = content.surfaces.first { it.followsCamera }.area.toPixels(root.dp(1f))

    fun View.bounds(): Rect {
        val (x, y) = IntArray(2).also(::getLocationInWindow)
        return Rect(x, y, x + width, y + height)
    }

    /** Taps each control, after scrolling to it if it is on a page. */
    fun press(vararg ids: String) = ids.forEach { tap(aimAt(it)) }

    fun aimAt(id: String): PointF {
        if (page == null) return centreOf(id)
        val view = control(id)
        view.requestRectangleOnScreen(Rect(0, 0, view.width, view.height), true)
        return PointF(view.bounds().exactCenterX(), view.bounds().exactCenterY())
    }

    fun pressIfShown(id: String) {
        if (items().any { it.id == id } || services.game.nodes().any { it.id == id }) press(id)
    }

    /** Asks for a hint, as far as the end of its reason. */
    fun explain() {
        press("hint")
        pressIfShown("confirm")
        while (services.game.nodes().none { it.id == "hint" && it.label == "Apply" }) press("hint")
    }

    fun centreOf(id: String): PointF = node(id).area.run {
        PointF(root.dp((x + width / 2).toFloat()), root.dp((y + height / 2).toFloat()))
    }

    fun centreOf(cell: Int): PointF = centreOf("cell_$cell")

    val cellSize: Double
        get() = node("cell_0").area.width

    /** Goes to the whole board if the cell is out of sight, and taps it. */
    fun tapCell(cell: Int) {
        if (!board.contains(boundsOf("cell_$cell"))) press("map")
        tap(centreOf(cell))
    }

    fun chooseEmptyCell(): Int = frame.cells.first { it.digit == 0 }.index.also(::tapCell)

    fun tap(point: PointF, thenPassMs: Long = 600) {
        touch(MotionEvent.ACTION_DOWN, point)
        touch(MotionEvent.ACTION_UP, point)
        pass(thenPassMs)
    }

    fun touch(action: Int, vararg fingers: PointF) {
        val ids = Array(fingers.size) { MotionEvent.PointerProperties().apply { id = it } }
        val places =
            Array(fingers.size) { n ->
                MotionEvent.PointerCoords().apply {
                    x = fingers[n].x
                    y = fingers[n].y
                }
            }
        val now = SystemClock.uptimeMillis()
        val screen = InputDevice.SOURCE_TOUCHSCREEN
        activity.dispatchTouchEvent(
            MotionEvent.obtain(0, now, action, ids.size, ids, places, 0, 0, 1f, 1f, 0, 0, screen, 0)
        )
    }

    /** Returns whether the app took the key. */
    fun key(code: Int, meta: Int = 0): Boolean {
        val taken =
            listOf(KeyEvent.ACTION_DOWN, KeyEvent.ACTION_UP).map {
                activity.dispatchKeyEvent(KeyEvent(0, 0, it, code, 0, meta))
            }
        pass()
        return true in taken
    }

    /** Gives the window a status bar, a navigation bar and perhaps a keyboard, in dp. */
    fun addBars(top: Int, bottom: Int, left: Int = 0, keyboard: Int = 0) {
        val bars = Insets.of(root.dp(left), root.dp(top), 0, root.dp(bottom))
        val insets =
            WindowInsets.Builder()
                .setInsets(WindowInsets.Type.systemBars(), bars)
                .setInsets(WindowInsets.Type.ime(), Insets.of(0, 0, 0, root.dp(keyboard)))
                .build()
        view<ScreenView>().setOnApplyWindowInsetsListener { view, _ ->
            view.onApplyWindowInsets(insets)
        }
        view<ScreenView>().dispatchApplyWindowInsets(insets)
        pass()
    }

    fun picture(): Bitmap =
        Bitmap.createBitmap(root.width, root.height, Bitmap.Config.ARGB_8888).also {
            root.draw(Canvas(it))
        }

    fun shared(text: String): Intent =
        Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text)

    private companion object {
        const val REFRESH_MS = 16L
    }
}
