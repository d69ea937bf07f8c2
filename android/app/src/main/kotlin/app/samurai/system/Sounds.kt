package app.samurai.system

import android.media.AudioAttributes
import android.media.SoundPool
import android.util.Log
import app.samurai.core.Sound
import app.samurai.core.sounds
import java.io.File
import java.io.IOException
import java.util.concurrent.ConcurrentHashMap
import java.util.concurrent.Executor

/**
 * Plays the core's sounds. A sound pool loads only files, so each is written to the cache first.
 */
class Sounds(cache: File, background: Executor) {
    private val attributes =
        AudioAttributes.Builder()
            .setUsage(AudioAttributes.USAGE_GAME)
            .setContentType(AudioAttributes.CONTENT_TYPE_SONIFICATION)
            .build()
    val pool: SoundPool =
        SoundPool.Builder().setMaxStreams(4).setAudioAttributes(attributes).build()
    private val loaded = ConcurrentHashMap<Sound, Int>()

    init {
        background.execute {
            try {
                for ((sound, wav) in sounds()) {
                    val file = File(cache, "${sound.name}.wav")
                    file.writeBytes(wav)
                    loaded[sound] = pool.load(file.path, 1)
                }
            } catch (error: IOException) {
                Log.w("Samurai", "Playing without sound", error)
            }
        }
    }

    fun play(sound: Sound) {
        loaded[sound]?.let { pool.play(it, 1f, 1f, 1, 0, 1f) }
    }
}
