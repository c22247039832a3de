"""The short phrases that sentences and panes share: counts, titles, states and wounds."""

from engine.model.state import Condition
from engine.rules.wounds import Track
from presentation.base.i18n import N_, _, in_french, ngettext
from presentation.base.spans import labelled, signed

_LEVELS = {
    "égratigné": N_("scratched"),
    "léger": N_("light"),
    "grave": N_("serious"),
    "critique": N_("critical"),
}

_SIDES = {"players": N_("players"), "foes": N_("foes")}


def dice_count(count: int) -> str:
    return ngettext("{count} die", "{count} dice", count).format(count=count)


def box_count(count: int) -> str:
    return ngettext("{count} box", "{count} boxes", count).format(count=count)


def success_count(count: int) -> str:
    return ngettext("{count} success", "{count} successes", count).format(count=count)


def level_name(level: int) -> str:
    """A question's level: `+2`, which French writes `++`, as Wastburg does."""
    return ("+" if level > 0 else "−") * abs(level) if in_french() and level else signed(level)


def quoted(text: str) -> str:
    return _("“{text}”").format(text=text)


def session_name(number: int, title: str) -> str:
    name = _("Session {number}").format(number=number)
    return labelled(name, title) if title else name


def fight_name(title: str) -> str:
    return labelled(_("Fight"), title) if title else _("Fight")


def side_name(side: str) -> str:
    """The two sides that nobody had to name are ours to translate."""
    return _(_SIDES[side]) if side in _SIDES else side


def turn_text(name: str) -> str:
    return _("{who}'s turn").format(who=name)


def condition_text(condition: Condition) -> str:
    turns = condition.turns
    details = [
        f"{signed(condition.mod)}D" if condition.mod else "",
        _("skips turns") if condition.skip else "",
        ngettext("{count} turn", "{count} turns", turns).format(count=turns) if turns else "",
        _("until this turn ends") if turns == 0 else "",
    ]
    return condition.name + (f" ({', '.join(filter(None, details))})" if any(details) else "")


def track_text(track: Track) -> str:
    """`5/12, light, −1D`"""
    parts = [f"{track.ticked}/{track.total}"]
    if track.out:
        parts.append(_("out"))
    elif track.worst:
        name = track.worst.name
        parts.append(_(_LEVELS[name]) if name in _LEVELS else name)
        parts += [f"{signed(-track.penalty)}D"] if track.penalty else []
    return ", ".join(parts)
