package app.samurai

import android.app.Activity
import android.content.Intent
import android.media.AudioManager
import android.os.Bundle
import android.view.KeyEvent
import android.view.MotionEvent
import app.samurai.core.Effect
import app.samurai.core.Input
import app.samurai.core.SessionException
import app.samurai.core.Update
import app.samurai.look.matchSystemBars
import app.samurai.page.failureView
import app.samurai.system.BackGesture
import app.samurai.system.Effects
import app.samurai.system.RefreshRate
import app.samurai.system.Shortcut
import app.samurai.system.Shortcuts
import app.samurai.system.SystemFacts
import app.samurai.system.Toasts
import app.samurai.system.keyDownOf

/** The one activity. It keeps nothing: all that a player could lose is in the [Game]. */
class MainActivity : Activity() {
    /** Null if the saves could not be opened. */
    private var play: Play? = null

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        // Android 15 goes edge to edge by itself; earlier versions have to be asked.
        @Suppress("DEPRECATION")
        window.setDecorFitsSystemWindows(false)
        volumeControlStream = AudioManager.STREAM_MUSIC

        val services = Services.of(this)
        val game =
            try {
                services.game
            } catch (error: SessionException) {
                setContentView(failureView(this, error))
                return window.matchSystemBars(resources.configuration.isNightModeActive)
            }
        val play = Play(game, services).also { play = it }
        setContentView(play.screen)
        play.facts.tell()
        game.send(Input.OfferPictures)
        game.display = play

        // Android hands an activity its first intent again when it brings it back.
        val broughtBack =
            savedInstanceState != null ||
                intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY != 0
        if (!broughtBack) play.receive(intent)
    }

    override fun onNewIntent(intent: Intent) {
        super.onNewIntent(intent)
        play?.receive(intent)
    }

    override fun onActivityResult(requestCode: Int, resultCode: Int, data: Intent?) {
        if (resultCode == RESULT_OK) play?.effects?.documents?.onChosen(requestCode, data?.data)
    }

    override fun onResume() {
        super.onResume()
        val play = play ?: return
        // "Remove animations" may have been switched meanwhile, and nothing reports that.
        play.screen.requestLayout()
        play.facts.watch()
        play.game.enterForeground()
    }

    override fun onPause() {
        play?.facts?.stopWatching()
        if (!isChangingConfigurations) play?.game?.enterBackground()
        super.onPause()
    }

    override fun onDestroy() {
        // A finished activity can be destroyed after the next one has been created.
        play?.game?.takeIf { it.display === play }?.display = null
        super.onDestroy()
    }

    override fun dispatchTouchEvent(event: MotionEvent): Boolean {
        play?.refreshRate?.raise()
        return super.dispatchTouchEvent(event)
    }

    override fun dispatchKeyEvent(event: KeyEvent): Boolean {
        val key = keyDownOf(event)?.takeIf { play?.screen?.forwards(it.key) == true }
        if (key == null) return super.dispatchKeyEvent(event)
        // The release is swallowed too, or Android would turn Escape into a second Back.
        if (event.action == KeyEvent.ACTION_DOWN) play?.game?.send(key)
        return true
    }

    /** Called only before Android 13: see [BackGesture]. */
    @Suppress("DEPRECATION", "OVERRIDE_DEPRECATION")
    override fun onBackPressed() {
        val game = play?.game
        if (game != null && game.canGoBack) game.send(Input.Back) else super.onBackPressed()
    }

    private inner class Play(val game: Game, services: Services) : Game.Display {
        private val toasts = Toasts(this@MainActivity, game)
        val facts = SystemFacts(this@MainActivity, game)
        val screen = ScreenView(this@MainActivity, game)
        val effects = Effects(this@MainActivity, screen, services, toasts)
        val refreshRate = RefreshRate(window)
        private val back =
            BackGesture(this@MainActivity, screen::previewBack) { game.send(Input.Back) }
        private val shortcuts = Shortcuts(this@MainActivity, services)
        private var isDark: Boolean? = null

        fun receive(intent: Intent) {
            val input = Shortcut.entries.find { it.action == intent.action }?.input
            if (input != null) game.sendInForeground(input) else effects.documents.receive(intent)
        }

        override fun show(update: Update) {
            screen.show(update)
            if (update.moving) refreshRate.raise()
            val content = update.content ?: return
            back.isClaimed = game.canGoBack
            shortcuts.publishIn(content.language)
            if (content.dark != isDark) window.matchSystemBars(content.dark)
            isDark = content.dark
        }

        override fun perform(effect: Effect) = effects.perform(effect)

        override fun report(error: Exception) = toasts.show("shell_unexpected_error", error)
    }
}
