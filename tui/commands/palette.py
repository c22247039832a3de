"""The list of all commands. It opens on what can be done just now."""

from collections.abc import Callable, Iterable
from functools import partial

from engine.language.grammar import Verb
from engine.options import PRESSING, Option, options
from engine.session.protocol import Standpoint
from presentation.base.i18n import _
from presentation.base.spans import dotted, labelled
from presentation.help.usage import verb_name
from presentation.options import option_label, option_note, option_odds
from tui.dialogs.picker import Item
from tui.keys import Keymap, key_of


def option_items(
    session: Standpoint, who: str | None, take: Callable[[Option], object]
) -> list[Item]:
    if who is None:
        return []
    state, items = session.scope().state, []
    for option in options(session, who, occasions=PRESSING).offered():
        label = option_label(option, state)
        if not session.public:
            label = labelled(state.name(who), label)
        note = dotted(" ".join(option_odds(option) or ()), option_note(option, state))
        items.append(Item(label, note, partial(take, option)))
    return items


def verb_items(
    verbs: Iterable[Verb], begin: Callable[[Verb], object], keymap: Keymap
) -> list[Item]:
    return [
        Item(
            verb_name(verb),
            _(verb.summary),
            partial(begin, verb),
            keymap.shown(key) if (key := key_of(verb.name)) else "",
            keywords=",".join([*verb.names, verb.keywords, verb.keywords and _(verb.keywords)]),
        )
        for verb in verbs
    ]
