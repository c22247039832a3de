"""The bestiary, as a list to choose from."""

from collections.abc import Callable
from functools import partial

from engine.importers.bestiary import bestiary, faulty_files, own_sheets
from engine.model.sheet import Sheet
from presentation.base.i18n import _, in_french
from presentation.base.spans import Tone, dotted, listed
from presentation.refusals.describe import describe
from presentation.sheet import sheet_lines
from tui.dialogs.picker import Item, Picker
from tui.panes.cells import prose


def bestiary_picker(take: Callable[[Sheet], object]) -> Picker:
    """The user's own sheets, the shipped heroes, the shipped foes, then any faulty file."""
    own = {sheet.name for sheet in own_sheets()}
    shipped = (sheet for sheet in bestiary(french=in_french()) if sheet.name not in own)
    items = [
        Item(
            sheet.name,
            dotted(_("yours") if sheet.name in own else "", sheet.notes),
            partial(take, sheet),
            details=sheet_lines(sheet),
        )
        for sheet in (*own_sheets(), *sorted(shipped, key=lambda sheet: not sheet.player))
    ]
    faulty, title = faulty_files(), _("Bestiary")
    if faulty:
        names = listed((each.path.name for each in faulty), 3)
        title = dotted(title, _("cannot be read: {names}").format(names=names))
    for each in faulty:
        faults = prose(describe(each.why), Tone.WARN)
        items.append(Item(each.path.name, _("cannot be read"), lambda: None, details=faults))
    return Picker(title, items, tall=True)
