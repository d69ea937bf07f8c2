package app.samurai.system

import android.content.ContentProvider
import android.content.ContentValues
import android.content.Context
import android.database.Cursor
import android.net.Uri
import android.os.ParcelFileDescriptor
import java.io.File

/** The one file that the camera app may write. So this app needs no permission for the camera. */
class PhotoProvider : ContentProvider() {
    override fun openFile(uri: Uri, mode: String): ParcelFileDescriptor =
        ParcelFileDescriptor.open(file(requireContext()), ParcelFileDescriptor.parseMode(mode))

    override fun getType(uri: Uri) = "image/jpeg"

    override fun onCreate() = true

    override fun query(
        uri: Uri,
        columns: Array<String>?,
        filter: String?,
        values: Array<String>?,
        order: String?
    ): Cursor? = null

    override fun insert(uri: Uri, row: ContentValues?): Uri? = null

    override fun update(uri: Uri, row: ContentValues?, filter: String?, values: Array<String>?) = 0

    override fun delete(uri: Uri, filter: String?, values: Array<String>?) = 0

    companion object {
        fun file(context: Context) = File(context.cacheDir, "photo.jpg")

        fun address(context: Context): Uri =
            Uri.parse("content://${context.packageName}.photo/photo.jpg")
    }
}
