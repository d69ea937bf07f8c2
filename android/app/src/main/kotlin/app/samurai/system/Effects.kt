package app.samurai.system

import android.app.Activity
import android.content.ActivityNotFoundException
import android.content.ClipboardManager
import android.content.Intent
import android.content.pm.PackageManager
import android.print.PrintAttributes
import android.print.PrintAttributes.MediaSize
import android.print.PrintManager
import android.view.HapticFeedbackConstants
import android.view.View
import app.samurai.Services
import app.samurai.core.Effect
import app.samurai.core.Haptic
import app.samurai.core.Paper

/** Does what an update asks for besides drawing. */
class Effects(
    private val activity: Activity,
    private val view: View,
    private val services: Services,
    private val toasts: Toasts
) {
    private val sounds = services.sounds
    val documents = Documents(activity, services.background, services.game, toasts)

    fun perform(effect: Effect) {
        try {
            when (effect) {
                is Effect.Sound -> sounds.play(effect.sound)

                is Effect.Haptic -> view.performHapticFeedback(feedbackFor(effect.haptic))

                is Effect.Announce -> announce(effect.text)

                is Effect.Share -> share(effect.text)

                is Effect.Export -> documents.export(effect.name, effect.mediaType, effect.bytes)

                is Effect.Print -> print(effect.name, effect.paper, effect.pdf)

                Effect.ChooseFile -> documents.choose()

                Effect.TakePhoto -> documents.takePhoto()

                Effect.ChoosePicture -> documents.choosePicture()

                is Effect.ReadCorners -> services.game.scan(effect.corners)

                Effect.Paste -> paste()

                // The game runs the work, and the core stops it.
                Effect.Work, Effect.CancelWork -> Unit
            }
        } catch (_: ActivityNotFoundException) {
            toasts.show("shell_no_app")
        }
    }

    private fun feedbackFor(haptic: Haptic): Int = when (haptic) {
        Haptic.SELECTION -> HapticFeedbackConstants.CLOCK_TICK
        Haptic.IMPACT -> HapticFeedbackConstants.VIRTUAL_KEY
        Haptic.SUCCESS -> HapticFeedbackConstants.CONFIRM
        Haptic.FAILURE -> HapticFeedbackConstants.REJECT
    }

    // Its successor, the live region, can speak only what some view shows.
    @Suppress("DEPRECATION")
    private fun announce(text: String) = view.announceForAccessibility(text)

    private fun share(text: String) {
        val send = Intent(Intent.ACTION_SEND).setType("text/plain")
        activity.startActivity(Intent.createChooser(send.putExtra(Intent.EXTRA_TEXT, text), null))
    }

    private fun print(name: String, paper: Paper, pdf: ByteArray) {
        val canPrint = activity.packageManager.hasSystemFeature(PackageManager.FEATURE_PRINTING)
        val printer = if (canPrint) activity.getSystemService(PrintManager::class.java) else null
        if (printer == null) return documents.export(name, "application/pdf", pdf)
        val size = when (paper) {
            Paper.A4 -> MediaSize.ISO_A4
            Paper.LETTER -> MediaSize.NA_LETTER
        }
        val attributes = PrintAttributes.Builder().setMediaSize(size).build()
        printer.print(name, PdfPrintout(name, pdf), attributes)
    }

    private fun paste() {
        val clip = activity.getSystemService(ClipboardManager::class.java).primaryClip
        val item = clip?.takeIf { it.itemCount > 0 }?.getItemAt(0)
        // A copied link may come as an address alone.
        documents.open(item?.uri, item?.text ?: item?.uri?.toString() ?: "")
    }
}
