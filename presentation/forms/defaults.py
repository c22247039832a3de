"""Guesses at what is about to be chosen. A wrong one costs a key, and breaks no rule."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from attrs import evolve

from engine.base.text import match_key
from engine.language.grammar import DICE, SUCCESSES, Actor, Verb
from engine.language.names import Side
from engine.language.tokens import Word
from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.model.map import Grid
from engine.model.rolls import Roll, TestRoll
from engine.model.state import State
from engine.options.contests import likely_talent
from engine.queries.exchange import (
    answering_talent,
    blows_waiting,
    exchange_to_answer,
    open_attacks,
    openers_for,
    unused_traits,
    usual_defender,
)
from engine.queries.striking import reaction_talent, usual_answer
from engine.rules.attitudes import Attitude
from presentation.base.i18n import _
from presentation.forms import attack, fields, gear, oppositions
from presentation.forms.calls import waiting_call
from presentation.forms.fields import NOTHING, YES, Field, Input, Option
from presentation.forms.people import PLURAL, expanded, options_of
from presentation.forms.situation import Situation

_FOR_THE_LINEUP = (cmd.Remove, cmd.Flee, cmd.Wait, cmd.Hide, cmd.Group, cmd.Ungroup, cmd.Put)
FAILED = PLURAL + "failed"
KEPT_MAP = "@prepared:"
"""Before a title, for the map that was prepared with it, whose file is not needed again."""


def kept_map(source: str, state: State) -> Grid | None:
    fight = source.startswith(KEPT_MAP) and state.prepared.get(source.removeprefix(KEPT_MAP))
    return fight.grid if fight else None


def likely_verb(verb: Verb, state: State, who: str | None = None) -> Verb:
    """A target who plays by questions will rather `defend`."""
    target = (who or usual_defender(state)) if verb.makes is cmd.React else None
    if target and isinstance(usual_answer(state, target), cmd.Defend):
        return VERBS[cmd.Defend.verb]
    return verb


def tailored(field: Field, situation: Situation) -> Field | None:
    """The field with its likeliest value, folded or not as things stand. None leaves it out."""
    kind, state = situation.verb.makes, situation.state
    if kind is cmd.Attack and situation.actors and (own := attack.TAILORS.get(field.name)):
        return own(field, situation)
    if kind is cmd.SetRules:
        return _house_rule(field, situation)
    if kind in (cmd.Hand, cmd.Take, cmd.Use):
        return gear.tailored(field, situation)
    match field.name:
        case DICE.field | SUCCESSES.field if situation.verb.actor is Actor.LAST_ROLLER:
            return _figures(field, situation)
        case "talent":
            return _talent(field, situation)
        case oppositions.FILLS | oppositions.EMPTIES:
            return oppositions.clock(field, situation)
        case "target" if kind is cmd.Test:
            return oppositions.opponent(field, situation)
        case "size" if kind is cmd.SetClock:
            return oppositions.size(field, situation)
        case "att" if kind is cmd.Test:
            return oppositions.same_terms(_attitude(field, situation), situation)
        case name if kind is cmd.Test and name in oppositions.TERMS:
            return oppositions.same_terms(field, situation)
        case "att" if kind in (cmd.Call, cmd.React, cmd.Attack):
            return _attitude(field, situation)
        case "to" if kind in (cmd.React, cmd.Defend):
            return _blow(field, situation)
        case "to" | "trait" if situation.verb.actor is Actor.LAST_ROLLER:
            return _spent_on(field, situation)
        case "attitude" if kind is cmd.Stance and not situation.correcting:
            held = {state.characters[who].stance for who in situation.actors}
            others = [each.value for each in Attitude if {each} != held]
            return _first_of(field, others)
        case "kg":
            example = _("kilograms, such as 0.5; empty, as elsewhere in the party")
            return evolve(field, example=example)
        case "alone":
            return field if state.playing[1:] and not situation.scope.seated else None
        case "stay" if state.scene.map and not (situation.correcting or situation.text("keep")):
            return evolve(field, value=(YES,))
        case "map" if (source := situation.text("map")).startswith(KEPT_MAP):
            options = (Option(source, _("the same")), Option("", NOTHING))
            return evolve(field, input=Input.ONE, options=options, open=True)
        case "source" if kind is cmd.SetMap:
            return evolve(field, example=_("or type a size such as 20x12, or a file's path"))
        case "surprise" if kind in (cmd.StartFight, cmd.StartContest):
            return _sides_present(field, situation)
        case "scene" if kind is cmd.RenameScene:
            return _first_of(field, [state.current])
        case "sheet":
            resting = [character.id for character in state.resting]
            return _first_of(field, [*(w for w in situation.selected if w in resting), *resting])
        case "group" if kind is cmd.Add:
            return _group(field, situation)
        case "at" | "waiting" if kind is cmd.Add and state.scene.map:
            return evolve(field, folded=False)
        case "person" | "people":
            return _people(field, situation)
        case "like" if kind is cmd.New:
            return evolve(field, example=_("start from a sheet, or from anyone in the bestiary"))
        case "source" if kind is cmd.Import:
            return evolve(field, example=_("a file's path, or paste sheets here"))
        case "factors" | fields.OTHERS if kind is cmd.Answer:
            return _added_factors(field, situation)
    return field


def _first_of(field: Field, guesses: Iterable[str]) -> Field:
    ids = {option.id for option in field.options}
    return evolve(field, value=tuple(guess for guess in guesses if guess in ids)[:1])


def _sides_present(field: Field, situation: Situation) -> Field:
    """Those of the line-up and of the party, which a fight offers to bring."""
    state, kind = situation.state, Side()
    present = {each.side_key for each in (*situation.scope.lined_up, *state.party)}
    kept = {"", *situation.given.get(field.name, ())}
    options = (
        option
        for option in field.options
        if option.id in kept
        or match_key(kind.read_one(Word(option.id), situation.scope)) in present
    )
    return evolve(field, options=tuple(options))


def _people(field: Field, situation: Situation) -> Field:
    """The selection, or else the likeliest of those whom the verb is for."""
    kind, state = situation.verb.makes, situation.state
    guesses, lined_up = list(situation.selected), situation.scope.lined_up
    standing = [c for c in lined_up if not state.track(c.id).out]
    if kind in _FOR_THE_LINEUP:
        field = _only(field, state.lineup, situation)
    if kind is cmd.Reveal:
        hidden = [c.id for c in lined_up if c.concealed]
        field = field if situation.correcting else _only(field, hidden, situation)
        guesses = [who for who in guesses if who in hidden] or hidden[:1]
    elif kind is cmd.Unmask:
        in_sight = [c.id for c in lined_up if c.alias and not c.concealed]
        guesses = [who for who in guesses if state.characters[who].alias] or in_sight[:1]
    elif kind is cmd.Heal and not any(state.track(who).ticked for who in guesses):
        hurt = [c.id for c in state.party if state.track(c.id).ticked and not c.dead]
        guesses = sorted(hurt, key=partial(_health, state))[:1] or guesses
    elif kind in (cmd.Yield, cmd.Flee, cmd.Wait):
        npcs = [c.id for c in standing if not (c.sheet.player or c.waiting)]
        field = _only(field, npcs, situation) if kind is cmd.Yield else field
        npcs.sort(key=partial(_health, state))
        guesses = [who for who in guesses if who in npcs] or npcs[:1]
    elif kind is cmd.Archive:
        guesses = guesses or [c.id for c in state.party if c.dead][:1]
    elif kind is cmd.Loot and not situation.correcting:
        # Left unsaid, it also takes what the foes of the last fight left behind.
        return evolve(field, options=(Option("", _("the fallen foes")), *field.options))
    elif kind is cmd.Wake:
        waiting = [c for c in standing if c.waiting]
        chosen = [c.id for c in waiting if c.id in guesses]
        guesses = chosen or [c.id for c in waiting if not c.concealed]
    elif kind in (cmd.PutState, cmd.Hurt) and any(o.id == FAILED for o in field.options):
        field = evolve(field, options=tuple(sorted(field.options, key=lambda o: o.id != FAILED)))
        guesses = [FAILED] if state.scene.testing else guesses or [FAILED]
    ids = {option.id for option in field.options}
    if field.input is Input.MANY and len(guesses) > 1 and {*guesses} <= ids:
        return evolve(field, value=tuple(guesses))
    return _first_of(field, guesses)


def _health(state: State, who: str) -> float:
    track = state.track(who)
    return 1 - track.ticked / track.total


def _only(field: Field, people: Iterable[str], situation: Situation) -> Field:
    """Those people, the plurals that name no other, and whatever has been chosen."""
    kept = {*people, *situation.given.get(field.name, ())}
    options = (
        option
        for option in field.options
        if option.id in kept or kept.issuperset(expanded([option.id], situation.scope))
    )
    return evolve(field, options=tuple(options))


def _spent_on(field: Field, situation: Situation) -> Field | None:
    """Which roll is asked only of someone who has several open."""
    state, actor = situation.state, situation.scope.actor
    if field.name == "trait":
        roll = _roll_to_improve(situation)
        traits = unused_traits(state, roll) if roll else ()
        return evolve(field, options=tuple(Option(trait, trait) for trait in traits))
    openers = openers_for(state, actor)
    if not openers[1:] and field.name not in situation.given:
        return None
    options = (Option("", _("the last")), *options_of(openers, situation.scope))
    return evolve(field, options=options, folded=False)


def _roll_to_improve(situation: Situation) -> Roll | None:
    state, actor = situation.state, situation.scope.actor
    at = state.latest_roll(actor, situation.text("to") or None) if actor else None
    return None if at is None else state.rolls[at]


def _group(field: Field, situation: Situation) -> Field:
    """Asked of copies. Reinforcements join the group that their sheet's other copies are in."""
    state, sheet = situation.state, situation.text("sheet")
    if not situation.text("copies"):
        return evolve(field, folded=True)
    twins = (state.characters[who] for who in reversed(state.lineup))
    groups = [twin.group for twin in twins if twin.origin == sheet and twin.group]
    return _first_of(field, [] if situation.correcting else groups)


def _figures(field: Field, situation: Situation) -> Field:
    """A spend on a roll that was called out asks for the new total, and any other for dice."""
    roll = _roll_to_improve(situation)
    called_out = isinstance(roll, TestRoll) and roll.called_out
    if field.name == DICE.field:
        return evolve(field, folded=called_out)
    return evolve(field, folded=not called_out, example=_("the roll's new total"))


def _talent(field: Field, situation: Situation) -> Field:
    state, kind = situation.state, situation.verb.makes
    sheets = [state.characters[who].sheet for who in situation.actors]
    if len(sheets) > 1:
        known = Counter(talent.name for sheet in sheets for talent in sheet.talents)
        blank = tuple(option for option in field.options if not option.id)
        options = (*blank, *(Option(name, name) for name, _count in known.most_common()))
        return evolve(field, input=Input.ONE, options=options, open=True) if known else field
    exchange = exchange_to_answer(state, situation.actors[0]) if sheets else None
    usual = answering_talent(sheets[0], exchange.action if exchange else None) if sheets else ""
    if kind is cmd.React and usual and (usual == sheets[0].defence or sheets[0].talent(usual)):
        # Left unsaid, so that the reaction can follow its attack to another target.
        said = situation.given.get(field.name, ())
        others = (o for o in field.options if o.id and (o.id != usual or o.id in said))
        return evolve(field, input=Input.ONE, options=(Option("", usual), *others), open=True)
    if situation.correcting or not sheets:
        return field
    if (
        kind is cmd.React
        and exchange
        and exchange.action
        and exchange.action.opponent
        and not usual
    ):
        same = Option("", _("the same talent"))  # A seat is not told which it is.
        return evolve(field, options=(same, *(option for option in field.options if option.id)))
    if kind is cmd.React:
        return _first_of(field, [reaction_talent(sheets[0])])
    if last := oppositions.last_test(situation):
        return evolve(field, value=(last.talent,))
    return _first_of(field, [likely_talent(state, situation.actors[0])])


def _attitude(field: Field, situation: Situation) -> Field:
    """Whoever lacks the talent needs an attitude: most likely the one that others have it under."""
    state, name = situation.state, situation.text("talent")
    if not name or all(state.characters[who].sheet.talent(name) for who in situation.actors):
        return field
    known = (character.sheet.talent(name) for character in state.characters.values())
    guesses = [] if situation.correcting else [talent.attitude.value for talent in known if talent]
    return evolve(_first_of(field, guesses), folded=False)


def _blow(field: Field, situation: Situation) -> Field | None:
    """Asked only when several attacks are open."""
    state = situation.state
    attacks = open_attacks(state)
    if len(attacks) < 2 and field.name not in situation.given:
        return None
    waiting = [b.exchange.roll.who for who in situation.actors for b in blows_waiting(state, who)]
    options = (
        Option("", _("the first") if waiting else NOTHING),
        Option(cmd.EVERY_BLOW, _("every blow")),
        *options_of([*waiting, *(each.roll.who for each in attacks)], situation.scope),
    )
    return evolve(field, input=Input.ONE, options=options, folded=False)


def _added_factors(field: Field, situation: Situation) -> Field | None:
    """A player answers a call with the traits that the GM has not named, and nothing else."""
    if field.input is not Input.SIGNS:
        return None if situation.scope.seated else field
    call = waiting_call(situation.state, situation.actors)
    named = {f.name for f in call.factors if f.trait} if isinstance(call, cmd.Ask) else set()
    options = tuple(option for option in field.options if option.id not in named)
    return evolve(field, options=options) if options else None


def _house_rule(field: Field, situation: Situation) -> Field:
    """Its label says how the rule stands."""
    value = getattr(situation.state.rules, field.name, None)
    param = next(p for p in situation.session.params(situation.verb) if p.field == field.name)
    if value is None:
        return field
    standing = param.kind.write(value, situation.scope).strip('"').replace("_", " ")
    if field.is_list:
        return evolve(field, label=f"{field.label} ({standing})")
    return evolve(field, example=standing)
