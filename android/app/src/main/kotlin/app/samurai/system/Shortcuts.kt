package app.samurai.system

import android.app.Activity
import android.content.Intent
import android.content.pm.ShortcutInfo
import android.content.pm.ShortcutManager
import android.graphics.drawable.Icon
import app.samurai.R
import app.samurai.Services
import app.samurai.core.Input

/** What a long press on the icon offers. A pinned shortcut keeps its [action] for good. */
enum class Shortcut(val action: String, val phrase: String, val icon: Int, val input: Input) {
    CONTINUE(
        "app.samurai.CONTINUE",
        "shell_shortcut_continue",
        R.drawable.shortcut_continue,
        Input.Continue
    ),
    DAILY("app.samurai.DAILY", "shell_shortcut_daily", R.drawable.shortcut_daily, Input.Daily)
}

/** Gives the launcher the shortcuts. They are not in the manifest, since the core has their words. */
class Shortcuts(private val activity: Activity, private val services: Services) {
    private var language: String? = null

    fun publishIn(next: String) {
        if (next == language) return
        language = next
        val shortcuts = Shortcut.entries.map {
            ShortcutInfo.Builder(activity, it.action)
                .setShortLabel(services.game.phrase(it.phrase, emptyList()))
                .setIcon(Icon.createWithResource(activity, it.icon))
                .setIntent(Intent(it.action, null, activity, activity.javaClass))
                .setRank(it.ordinal)
                .build()
        }
        val launcher = activity.getSystemService(ShortcutManager::class.java)
        services.background.execute { launcher?.dynamicShortcuts = shortcuts }
    }
}
