"""A proposed move in words: who does what, and why."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from engine.model.state import State
from engine.tactics.move import Move, MovePart
from presentation.base.i18n import _, ngettext
from presentation.phrases import people


def why(move: Move, state: State) -> list[str]:
    """A phrase for each kind of deed, and the damage. `state` is the one before the move."""
    by_kind: dict[tuple[object, ...], list[MovePart]] = defaultdict(list)
    for part in sorted(move.parts, key=lambda part: (not part.commands, part.deed != "strike")):
        closing = part.deed == "strike" and bool(part.way)
        by_kind[part.deed, part.shot, closing].append(part)
    phrases = [", ".join(_clauses(parts, state)) for parts in by_kind.values()]
    if any(part.commands for part in move.parts):
        idle = [part.deed in ("done", "spent") for part, *_others in by_kind.values()]
        phrases = [phrase for phrase, done in zip(phrases, idle, strict=True) if not done]
    damage = _damage(move, state)
    return [*phrases[:1], *damage, *phrases[1:]] if phrases else [_("The turn passes")]


def _damage(move: Move, state: State) -> list[str]:
    by_target: dict[str, float] = defaultdict(float)
    for part in move.parts:
        # A player's character chooses without knowing anyone's armour, so that figure is no guide.
        if part.target and part.damage and not state.characters[part.who].sheet.player:
            by_target[part.target] += part.damage
    if not by_target:
        return []
    boxes = round(sum(min(damage, state.track(who).left) for who, damage in by_target.items()))
    if not boxes:
        return [_("under 1 box")]
    return [ngettext("about {count} box", "about {count} boxes", boxes).format(count=boxes)]


def _clauses(parts: Sequence[MovePart], state: State) -> Iterator[str]:
    """One for each target. The later ones leave the verb out."""
    by_target: dict[str | None, list[MovePart]] = defaultdict(list)
    for part in parts:
        by_target[part.target].append(part)
    for at, (target, alike) in enumerate(by_target.items()):
        text = (_short_sentence if at else _sentence)(alike[0], len(alike))
        text = text.format(
            who=people(state.name(part.who) for part in alike), target=state.name(target or "")
        )
        yield text
        if any(part.unshielded for part in alike):
            yield _("past the shield")


def _short_sentence(part: MovePart, count: int) -> str:
    if part.deed == "strike" and (part.shot or not part.way):
        return ngettext("{who} at {target}", "{who} at {target}", count)
    if part.deed == "test":
        return _sentence(part, count)
    return _("{who} on {target}")


def plain_sentence(deed: str, count: int) -> str:
    """For a deed with no target, which reads the same proposed or played. Any other is a pass."""
    match deed:
        case "flee":
            return ngettext("{who} loses heart, and flees", "{who} lose heart, and flee", count)
        case "yield":
            return ngettext(
                "{who} loses heart, and surrenders", "{who} lose heart, and surrender", count
            )
        case "door":
            return ngettext("{who} opens a door", "{who} open a door", count)
        case "reload":
            return ngettext("{who} reloads", "{who} reload", count)
        case "breathe":
            return ngettext("{who} takes a breather", "{who} take a breather", count)
        case "react":
            return ngettext("{who} reacts", "{who} react", count)
    return ngettext("{who} passes", "{who} pass", count)


def _sentence(part: MovePart, count: int) -> str:
    match part.deed:
        case "strike" if part.shot and part.way:
            return ngettext(
                "{who} moves, to shoot at {target}", "{who} move, to shoot at {target}", count
            )
        case "strike" if part.shot:
            return ngettext("{who} shoots at {target}", "{who} shoot at {target}", count)
        case "strike" if part.way:
            return ngettext("{who} closes in on {target}", "{who} close in on {target}", count)
        case "strike":
            return ngettext("{who} strikes at {target}", "{who} strike at {target}", count)
        case "advance" if not part.way:
            return plain_sentence("door", count)
        case "advance":
            return ngettext("{who} advances on {target}", "{who} advance on {target}", count)
        case "withdraw":
            return ngettext("{who} moves out of danger", "{who} move out of danger", count)
        case "reload" | "breathe" | "react" | "flee" | "yield":
            return plain_sentence(part.deed, count)
        case "proceed":
            return _("{who} does as intended")
        case "settle":
            return _("The open roll is settled")
        case "unopposed":
            return ngettext(
                "{who} has no foe to fight, and passes",
                "{who} have no foe to fight, and pass",
                count,
            )
        case "test" if part.target:
            return ngettext(
                "{who} tries again, against {target}", "{who} try again, against {target}", count
            )
        case "test":
            return ngettext("{who} tries again", "{who} try again", count)
        case "idle":
            return ngettext(
                "{who} has no test to repeat, and passes",
                "{who} have no test to repeat, and pass",
                count,
            )
        case "spent":
            return ngettext(
                "{who} has done enough for one turn, and passes",
                "{who} have done enough for one turn, and pass",
                count,
            )
        case "wait":
            return ngettext(
                "{who} waits for room to get through", "{who} wait for room to get through", count
            )
        case "hold":
            return ngettext(
                "{who} holds, with no foe in reach", "{who} hold, with no foe in reach", count
            )
        case "stuck":
            return ngettext(
                "{who} has no way to a foe, and passes",
                "{who} have no way to a foe, and pass",
                count,
            )
        case "harmless":
            return ngettext(
                "{who} cannot hurt any foe, and passes",
                "{who} cannot hurt any foe, and pass",
                count,
            )
        case "done":
            return ngettext(
                "{who} has nothing more worth a die, and passes",
                "{who} have nothing more worth a die, and pass",
                count,
            )
