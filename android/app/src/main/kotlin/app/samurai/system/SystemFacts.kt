package app.samurai.system

import android.app.UiModeManager
import android.content.BroadcastReceiver
import android.content.Context
import android.content.Intent
import android.content.IntentFilter
import android.os.Build
import app.samurai.Game
import app.samurai.core.Input
import java.time.LocalDate

/** Tells the core the theme, the languages and the date. */
class SystemFacts(private val context: Context, private val game: Game) : BroadcastReceiver() {
    fun tell() {
        val configuration = context.resources.configuration
        // The language that the player chose for this app, if any, stands first.
        game.send(Input.Languages(configuration.locales.toLanguageTags().split(",")))
        val wantsContrast = Build.VERSION.SDK_INT >= Build.VERSION_CODES.UPSIDE_DOWN_CAKE &&
            context.getSystemService(UiModeManager::class.java).contrast > 0
        game.send(Input.Appearance(configuration.isNightModeActive, wantsContrast))
        game.send(LocalDate.now().run { Input.Today(year, monthValue, dayOfMonth) })
    }

    /** A new theme or language makes a new activity, but midnight does not. */
    fun watch() {
        tell()
        val changes = IntentFilter(Intent.ACTION_DATE_CHANGED)
        changes.addAction(Intent.ACTION_TIME_CHANGED)
        changes.addAction(Intent.ACTION_TIMEZONE_CHANGED)
        context.registerReceiver(this, changes)
    }

    fun stopWatching() = context.unregisterReceiver(this)

    override fun onReceive(context: Context, intent: Intent) = tell()
}
