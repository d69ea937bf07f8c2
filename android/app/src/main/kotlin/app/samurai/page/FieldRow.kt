package app.samurai.page

import android.text.Editable
import android.text.InputType
import android.text.TextWatcher
import android.view.KeyEvent
import android.view.WindowInsets
import android.view.inputmethod.EditorInfo
import android.widget.EditText
import android.widget.FrameLayout
import app.samurai.core.FieldKind
import app.samurai.core.Input
import app.samurai.core.PageRow
import app.samurai.look.dp
import app.samurai.look.pad
import app.samurai.look.rounded
import app.samurai.look.setIn
import app.samurai.look.wash

/** A line to type in. */
class FieldRow(private val kit: PageKit, private val purpose: FieldKind) :
    FrameLayout(kit.context),
    Row<PageRow.Field>,
    TextWatcher {
    private val field = EditText(context)
    private var itemId = ""

    /** What the core last showed, so that showing it is not sent back as typing. */
    private var known = ""

    init {
        pad(12, 12)
        val look = kit.look
        field.background =
            rounded(look.background, 12).apply { setStroke(dp(1), look.secondaryText) }
        field.highlightColor = wash(look.accent)
        field.textCursorDrawable =
            field.textCursorDrawable?.mutate()?.apply { setTint(look.accent) }
        field.pad(14, 12)
        field.minHeight = dp(52)
        field.setTextColor(look.text)
        field.setHintTextColor(look.secondaryText)
        field.inputType = InputType.TYPE_CLASS_TEXT or when (purpose) {
            FieldKind.CODE ->
                InputType.TYPE_TEXT_FLAG_CAP_CHARACTERS or
                    InputType.TYPE_TEXT_FLAG_NO_SUGGESTIONS

            FieldKind.NAME -> 0
        }
        field.imeOptions = EditorInfo.IME_ACTION_GO or EditorInfo.IME_FLAG_NO_FULLSCREEN
        field.importantForAutofill = IMPORTANT_FOR_AUTOFILL_NO
        field.setIn(look)
        field.addTextChangedListener(this)
        addView(field)
    }

    override fun onAttachedToWindow() {
        super.onAttachedToWindow()
        if (purpose != FieldKind.NAME) return
        // Not at once: the field is attached only after this row.
        post {
            field.requestFocus()
            field.selectAll()
            windowInsetsController?.show(WindowInsets.Type.ime())
        }
    }

    override fun show(row: PageRow.Field) {
        val item = row.item
        itemId = item.id
        field.hint = item.label
        field.setOnEditorActionListener { _, _, key ->
            // A hardware Return is reported twice: as it goes down, and as it comes up.
            if (key?.action != KeyEvent.ACTION_UP) kit.send(Input.Press(item.id))
            true
        }
        known = row.text
        if (field.text.toString() != known) field.setTextKeepState(known)
    }

    override fun afterTextChanged(text: Editable) {
        if (text.toString() != known) kit.send(Input.Edit(itemId, text.toString()))
    }

    override fun beforeTextChanged(text: CharSequence?, start: Int, count: Int, after: Int) = Unit

    override fun onTextChanged(text: CharSequence?, start: Int, before: Int, count: Int) = Unit
}
