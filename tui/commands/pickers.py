"""The lists that lead to a command: the palette and the bestiary."""

from collections.abc import Callable, Iterable
from functools import partial

from engine.importers.bestiary import bestiary, faulty_files, own_sheets
from engine.language.grammar import Verb
from engine.model.sheet import Sheet
from presentation.base.i18n import _, in_french
from presentation.base.spans import Tone, dotted, listed
from presentation.help.usage import verb_name
from presentation.refusals.describe import describe
from presentation.sheet import sheet_lines
from tui.dialogs.picker import Item, Picker
from tui.keys import Keymap, key_of
from tui.panes.cells import prose


def palette(
    verbs: Iterable[Verb], begin: Callable[[Verb], object], keymap: Keymap, others: Iterable[Item]
) -> Picker:
    items = [
        Item(
            verb_name(verb),
            _(verb.summary),
            partial(begin, verb),
            keymap.shown(key) if (key := key_of(verb.name)) else "",
            keywords=",".join([*verb.names, verb.keywords, verb.keywords and _(verb.keywords)]),
        )
        for verb in verbs
    ]
    return Picker(_("All commands"), [*items, *others], tall=True)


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
