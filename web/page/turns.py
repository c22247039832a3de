"""The card of a player's turn, and of their wait for it. It says what they can do, or why not."""

from collections.abc import Iterator
from contextlib import suppress

from engine.base.refusal import Refusal
from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.model.character import Character
from engine.model.sheet import Weapon
from engine.model.state import State
from engine.queries.intentions import next_intention
from engine.queries.map import footprint
from engine.queries.striking import foes_of, has_shots, is_foe, is_ready, weapon_for
from engine.session.seat import Seat
from engine.tactics import propose_for
from presentation.base.i18n import _, ngettext
from presentation.base.spans import dotted, labelled
from presentation.forms.shortcuts import riposte
from presentation.map.aim import target_order
from presentation.phrases import people, quoted, turn_text
from presentation.players.deeds import deed_text
from presentation.players.sentences import name_of
from presentation.tactics import why
from web.page.buttons import Button, Card, attack_button, button, only_asks, why_not, with_one_main

_MOST_TARGETS = 3


def turn_card(seat: Seat, me: Character) -> list[Card]:
    """None while the card of their own roll, or of a blow, says all that there is to say."""
    view = seat.view
    ending = button(seat, VERBS["next"], label=_("End my turn"), style="minor")
    if view.rolls and not ending:
        others = people(dict.fromkeys(name_of(view, roll.who) for roll in view.rolls))
        if view.blows or any(roll.who == me.id for roll in view.rolls):
            return []
        text = _("You can act once the GM has settled the open roll: {who}.").format(who=others)
        return [Card(kind="turn", title=_("Your turn"), details=[text], wanted=False)]
    prepared = proceeding(seat)
    unique: dict[str, Button] = {}
    for each in (*prepared, *(_asking(seat) if only_asks(view) else _actions(seat, me))):
        unique.setdefault(each.label, each)
    buttons = list(unique.values())
    intentions = [] if prepared and not me.intends[1:] else _intentions(seat, me)
    details = [*_feat(me), *intentions, *_arms(me)]
    if me.feat:
        buttons += button(seat, VERBS["abandon"], style="minor")
    elif not (buttons or details):
        foes = foes_of(view.known, me.id)
        details = [why_not(seat, "attack", {}) if foes else _("No foe is in sight.")]
    buttons = [*with_one_main(buttons), *_forgetting(seat, me)]
    thrown = [] if me.feat else _thrown(view.known, me)
    hint = _("To aim “{weapon}”, tap the map.").format(weapon=thrown[0].name) if thrown else ""
    title = _("Your turn")
    return [Card(kind="turn", title=title, details=details, buttons=buttons + ending, hint=hint)]


def waiting_card(seat: Seat, me: Character) -> Card:
    view = seat.view
    fight, known = view.fight, view.known
    if fight is None:
        return _calm(seat, me)
    group = bool(fight.group)
    title = turn_text(known.whose_turn, group=group) if fight.playing else _("The GM is playing")
    if known.track(me.id).out or me.id not in fight.order:
        down = known.track(me.id).out
        why = _("You are down.") if down else _("You are not in this fight.")
        return Card(kind="calm", title=title, details=[why], wanted=False)
    at = fight.order.index(fight.playing[-1]) if fight.playing else len(fight.order)
    after = [who for who in fight.order[at + 1 :] if not known.track(who).out]
    details = [_("You play next.")] if after[:1] == [me.id] else []
    prepare = Button(label=_("Prepare my turn"), verb=cmd.Attack.verb, values={}, style="minor")
    preparing = [] if me.feat or only_asks(view) else [prepare]
    return Card(
        kind="calm",
        title=title,
        details=[*details, *_feat(me), *_intentions(seat, me)],
        buttons=[*_riposte(seat, me), *preparing, *_forgetting(seat, me)],
        wanted=False,
    )


def proceeding(seat: Seat) -> list[Button]:
    """The button that plays their intention, if one is due."""
    view = seat.view
    intention = next_intention(view.known, view.viewer or "")
    if intention is None:
        return []
    label, note = deed_text(intention, view.known), _("as prepared")
    return button(seat, VERBS["proceed"], label=label, note=note, style="primary")


def _calm(seat: Seat, me: Character) -> Card:
    view, buttons = seat.view, _asking(seat)
    if only_asks(view):
        buttons += button(seat, VERBS["fold"], style="minor", opens=True)
        label = _("Give to the pot")
        buttons += button(seat, VERBS["give"], label=label, style="minor", opens=True)
    placed = view.map and me.id in view.map.figures
    hint = _("To go somewhere, tap it on the map.") if placed else ""
    return Card(kind="calm", title=_("What do you do?"), buttons=buttons, hint=hint, wanted=False)


def _actions(seat: Seat, me: Character) -> list[Button]:
    """The first step of the tactic's move, then what else comes to mind."""
    if me.feat:
        return []
    found = [*_proposed(seat, me), *_attacks(seat, me)]
    for weapon in me.sheet.weapons:
        if weapon.name in me.unloaded and has_shots(me, weapon):
            values = {"weapon": [weapon.name]}
            found += button(seat, VERBS["reload"], values, note=weapon.name, style="minor")
    if me.action_reserve or me.reaction_reserve:
        found += button(seat, VERBS["breathe"], style="minor")
    return found


def _proposed(seat: Seat, me: Character) -> list[Button]:
    known = seat.view.known
    with suppress(Refusal):
        move = propose_for(known, me.id)
        match move.commands[:1]:
            case (cmd.Attack(targets=(target,), weapon=name, talent=None),):
                weapon = me.sheet.weapon(name) if name else me.sheet.weapons[0]
                return attack_button(seat, target, weapon)
            case (cmd.Walk(square=square) | cmd.Door(square=square) as step,) if square:
                values = {"square": [str(square)]}
                values |= {"open": ["open"]} if isinstance(step, cmd.Door) else {}
                label, note = deed_text(step, known), why(move, known)[0]
                verb = VERBS[step.verb]
                return button(seat, verb, values, label=label, note=note, style="primary")
            case (cmd.Reload(weapon=name),):
                name = name or me.unloaded[0]
                return button(seat, VERBS["reload"], {"weapon": [name]}, note=name, style="primary")
            case (cmd.Breathe(),):
                return button(seat, VERBS["breathe"], style="primary")
    return []


def _attacks(seat: Seat, me: Character) -> Iterator[Button]:
    """On the nearest foes, each with a weapon that can strike them now."""
    known = seat.view.known
    foes = sorted(foes_of(known, me.id), key=lambda who: target_order(known, me.id, who))
    for foe in foes[:_MOST_TARGETS]:
        weapon = weapon_for(known, me.id, foe)
        if weapon is None or (is_ready(me, weapon) and weapon not in _thrown(known, me)):
            yield from attack_button(seat, foe, weapon)


def _thrown(known: State, me: Character) -> list[Weapon]:
    """The area weapons that they can aim on the map, where the area shows."""
    placed = footprint(known, me.id)
    return [w for w in me.sheet.weapons if placed and w.radius is not None and is_ready(me, w)]


def _asking(seat: Seat) -> list[Button]:
    return button(seat, VERBS["ask"], label=_("Ask a question"), style="primary", opens=True)


def _feat(me: Character) -> list[str]:
    if me.feat is None:
        return []
    name = _("reloading ({weapon})").format(weapon=me.feat.name) if me.feat.reloads else ""
    text = ngettext(
        "Under way: {feat}, {count} turn to go.",
        "Under way: {feat}, {count} turns to go.",
        me.feat.turns,
    )
    return [text.format(feat=name or quoted(me.feat.name), count=me.feat.turns)]


def _arms(me: Character) -> list[str]:
    """The weapons that have nothing left to shoot."""
    spent = (weapon for weapon in me.sheet.weapons if not has_shots(me, weapon))
    return [labelled(each.name, _("no {supply} left").format(supply=each.uses)) for each in spent]


def _intentions(seat: Seat, me: Character) -> list[str]:
    """What they have prepared and, on their turn, why it cannot be played."""
    if not me.intends:
        return []
    deeds = dotted(*(deed_text(intention, seat.view.known) for intention in me.intends))
    due = seat.view.my_turn and next_intention(seat.view.known, me.id)
    return [labelled(_("Prepared"), deeds), why_not(seat, "proceed", {}) if due else ""]


def _forgetting(seat: Seat, me: Character) -> list[Button]:
    label = _("Drop my plan")
    return button(seat, VERBS["intend"], label=label, style="minor") if me.intends else []


def _riposte(seat: Seat, me: Character) -> list[Button]:
    """In a foe's turn, once its blow is settled. The form says whether the rules allow it."""
    view = seat.view
    if view.active is None or view.rolls or only_asks(view) or not view.known.is_free(me.id):
        return []
    if not is_foe(view.known, me.id, view.active):
        return []
    return [Button(label=_("Riposte"), verb=cmd.Attack.verb, values=riposte(seat), style="minor")]
