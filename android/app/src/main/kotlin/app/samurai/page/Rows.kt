package app.samurai.page

import android.content.Context
import android.view.View
import app.samurai.core.Ground
import app.samurai.core.Input
import app.samurai.core.Item
import app.samurai.core.PageRow
import app.samurai.core.RowGroup
import app.samurai.core.Tone
import app.samurai.look.Look

/** The view of one kind of row. */
interface Row<in T : PageRow> {
    fun show(row: T)
}

/** What the views of one page share. */
class PageKit(
    val context: Context,
    val look: Look,
    val isCentred: Boolean,
    val send: (Input) -> Unit
) {
    /** A view is still pressed while a finger clicks it, but not while a key or TalkBack does. */
    fun click(view: View, id: String) = send(if (view.isPressed) Input.Tap(id) else Input.Press(id))
}

/** The controls in a row, but for a picture's parts. */
val PageRow.controls: List<Item>
    get() = when (this) {
        is PageRow.Paragraph, is PageRow.Fact, is PageRow.Figures, is PageRow.Picture -> emptyList()
        is PageRow.Choice -> options
        is PageRow.Switch -> listOf(item)
        is PageRow.Button -> listOfNotNull(item, accessory)
        is PageRow.Buttons -> items
        is PageRow.Field -> listOf(item)
        is PageRow.Slider -> listOf(item)
    }

fun PageRow.createView(kit: PageKit, style: RowStyle): View = when (this) {
    is PageRow.Paragraph -> ParagraphRow(kit, style)
    is PageRow.Fact -> FactRow(kit)
    is PageRow.Figures -> FiguresRow(kit)
    is PageRow.Choice -> ChoiceRow(kit)
    is PageRow.Switch -> SwitchRow(kit)
    is PageRow.Button -> ButtonRow(kit, style)
    is PageRow.Buttons -> ButtonsRow(kit, style)
    is PageRow.Field -> FieldRow(kit, purpose)
    is PageRow.Slider -> SliderRow(kit)
    is PageRow.Picture -> PictureRow(kit, style)
}

/** What decides a row's view. A row whose style stays the same keeps its view. */
data class RowStyle(
    val kind: Class<PageRow>,
    val id: String?,
    val isOnCard: Boolean,
    val isAttached: Boolean
) {
    /** Whether a divider parts it from the row above. */
    val isDivided: Boolean
        get() = isOnCard && !isAttached

    companion object {
        /** A note or a button belongs to the choice, field or picture above it. */
        fun of(group: RowGroup, index: Int): RowStyle {
            val row = group.rows[index]
            val above = group.rows.take(index).lastOrNull { it !is PageRow.Paragraph }
            val isUnderInput = above is PageRow.Choice || above is PageRow.Field ||
                above is PageRow.Slider || above is PageRow.Picture
            val isAttached = when (row) {
                is PageRow.Paragraph -> isUnderInput
                is PageRow.Button -> above is PageRow.Field || row.item.tone == Tone.PRIMARY
                else -> row is PageRow.Buttons
            }
            return RowStyle(row.javaClass, row.controls.firstOrNull()?.id, group.isCard, isAttached)
        }
    }
}

val RowGroup.isCard: Boolean
    get() = ground == Ground.CARD
