"""The keys of shortcuts and of the newer verbs. An id that is a verb's name opens its form."""

from collections.abc import Mapping

from presentation.base.i18n import N_
from tui.keys import Key

KEYS: Mapping[str, Key] = {
    "again": Key("A", N_("Attack again")),
    "all_answer": Key("y", N_("All answer")),
    "answer": Key("Y", N_("Answer the call")),
    "riposte": Key("D", N_("Riposte")),
    "feat": Key("g", N_("Feat")),
    "group": Key("G", N_("Group")),
    "fold": Key("Q", N_("Fold")),
    "tempt": Key("T", N_("Tempt")),
    "call": Key("C", N_("Call")),
    "reload": Key("W", N_("Reload")),
    "unmask": Key(".", N_("Reveal the attacker")),
}
