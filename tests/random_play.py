"""Random lines that a GM might type at the cast of tests/engine/cast.toml, with every verb.

Most suit the moment, so that play gets somewhere. The rest are there to be refused or forced.
"""

from contextlib import suppress

from engine.base.refusal import Refusal
from engine.language.tokens import quote
from engine.model.rolls import TestRoll
from engine.rules.attitudes import Attitude
from tests.engine.scripts import CAST

OPENING = (f"import {CAST}", "aubaine pot +3", "add Ada", "add Bruno", "add Céleste", "add Imp x2")

STEPS = {
    "attack": (16, "{maybe}attack {who} {blow} {option}", "{who}: attack {active} as=reaction"),
    "react": (2, "react", "react", "{who}: react {option}"),
    "test": (3, "{maybe}test {talent} {option}", "{maybe}test swim att={attitude}"),
    "exploit": (1, "exploit rank", "exploit die", "exploit reroll"),
    "ok": (2, "ok"),
    "stance": (3, "{who}: stance {attitude}"),
    "walk": (1, "{maybe}walk"),
    "breathe": (3, "{maybe}breathe"),
    "feat": (2, 'feat "load up" cost={few} att={attitude}', "{who}: feat duck reserve=reaction"),
    "abandon": (1, "abandon"),
    "ask": (4, '{player}: ask "Do I?" {factors} risk={few}', "ask target={who} win={stake}"),
    "defend": (1, "defend {factors}"),
    "fold": (1, "{player}: fold risk={few}"),
    "boost": (1, "boost {trait}"),
    "reroll": (1, "reroll {trait}"),
    "tempt": (1, "{player}: tempt {trait}"),
    "give": (1, "{player}: give"),
    "aubaine": (1, "aubaine pot +{few}", "aubaine {player} -{few}"),
    "add": (2, "add {sheet}", "add {sheet} x1 hidden", "add {sheet} x2 side=mob"),
    "remove": (1, "remove {who}", "remove {active}"),
    "hide": (1, "hide {who}"),
    "reveal": (1, "reveal {who}"),
    "prepare": (1, 'prepare "The ford" Sentry x2 hidden {sheet}'),
    "launch": (1, "launch the", "launch the surprise=watch"),
    "fight": (1, "fight", 'fight "At dawn" surprise=crew'),
    "next": (20, "next", "next", "{active}: next"),
    "delay": (2, "{maybe}delay"),
    "place": (1, "place {who} before={active}", "place {active} before={who}"),
    "end": (0.5, "end"),
    "hurt": (2, "hurt {who} {many}"),
    "heal": (4, "heal {who} {many}"),
    "kill": (0.3, "kill {who}"),
    "state": (2, "state {who} dazed mod=-1 for={few}", "state {who} bound skip for={few}"),
    "clear": (1, "clear {who} dazed", "clear {who} bound"),
    "motivate": (1, "motivate {player}"),
    "sleep": (1, "sleep"),
    "import": (0.3, f"import {CAST}"),
    "new": (0.5, "new Twin{many} like={sheet} size={few}"),
    "stock": (0.3, "stock {letter}"),
    "set": (1, "set {who} armour={few}", "set {who} wounds={few}", "set {who} name=Zed{many}"),
    "rule": (
        1,
        "rule quality_base=1 stance_changes={few} aubaine_goes_to=pot",
        'rule wound_levels="hurt 0, lame 1, broken 2" spends_per_roll={few}',
    ),
    "session": (0.5, "session", 'session "Night falls"'),
    "note": (1, 'note but: the "rope" = frayed', "{player}: note [b]and then"),
    "secret": (0.5, "secret a trap"),
}
"""By verb: how often it comes up, then its forms."""

CHANGES = {
    "undo": (2, "undo", "undo {few}"),
    "redo": (2, "redo", "redo {few}"),
    "amend": (4, "amend {step} {line}", "amend {step} force {line}"),
    "strike": (2, "strike {step}", "strike {step} force"),
}

_OPTIONS = ("mod=+2", "terrain=1", "diff=def", "old=6", "bonus=1", "free=1", "exploit=die")
_BLOWS = ("from=back", "talent=bash att=hargne damage=1", "range=medium", "power=9", "armour=3")


def step_line(random, state):
    """A line that would be one step."""
    line = _drawn(random, _timely(state)).format(**_words(random, state))
    return line + " force" * (random.random() < 0.06 and not line.startswith("import"))


def correction_line(random, timeline):
    return _change_line(random, timeline, {verb: CHANGES[verb] for verb in ("amend", "strike")})


def any_line(random, timeline):
    if len(timeline.steps) > 1 and random.random() < 0.15:
        return _change_line(random, timeline, CHANGES)
    return step_line(random, timeline.state)


def play_steps(table, random, count):
    """Play `count` random steps after the opening, and return the state that each left."""
    states = [table.play(line).state for line in OPENING]
    while len(states) < len(OPENING) + count:
        with suppress(Refusal):
            states.append(table.play(step_line(random, table.state)).state)
    return states


def _change_line(random, timeline, verbs):
    last = len(timeline.steps)
    step = random.randint(max(2, last - 20), last)
    line = step_line(random, timeline.state_at(step - 1))
    return _drawn(random, verbs).format(step=step, line=line, few=random.randint(1, 3))


def _drawn(random, verbs):
    (forms,) = random.choices(list(verbs.values()), [forms[0] for forms in verbs.values()])
    return random.choice(forms[1:])


def _timely(state):
    weights = {}
    if state.fight is None:
        weights = {"add": 25, "fight": 12 * len(state.lineup), "launch": 10}
    elif all(state.track(who).out for who in state.lineup):
        weights = {"end": 10, "add": 20}
    if state.rolls:
        weights |= {"boost": 8, "reroll": 6, "ok": 5}
        if isinstance(state.rolls[0], TestRoll):
            weights |= {"react": 25, "defend": 10, "exploit": 8}
    return {verb: (weights.get(verb, forms[0]), *forms[1:]) for verb, forms in STEPS.items()}


def _words(random, state):
    def name(characters):
        return quote(random.choice([each.name for each in characters] or ["Nobody"]))

    people = [state.characters[who] for who in state.lineup] or state.sheets
    active = [each for each in people if each.id == state.active] or people
    rollers = [state.characters[roll.who] for roll in state.rolls[-1:]] or people
    traits = [trait for each in rollers for trait in each.sheet.traits]
    talents = [talent.name for each in active for talent in each.sheet.talents]
    return {
        "who": name(people),
        "active": name(active),
        "maybe": f"{name(people)}: " * (state.active is None or random.random() < 0.1),
        "player": name([each for each in state.sheets if each.sheet.player]),
        "sheet": name(state.sheets),
        "talent": quote(random.choice(talents or ["swim"])),
        "trait": quote(random.choice(traits or ["Bold"])),
        "attitude": random.choice(list(Attitude)),
        "option": random.choice((*_OPTIONS, *[""] * 12)),
        "blow": random.choice((name(people), *_BLOWS, *[""] * 8)),
        "factors": random.choice(("", "+bold", "-fog -", "+ +curious", "dice=1")),
        "stake": random.choice((2, 5, 5, "death")),
        "few": random.randint(1, 3),
        "many": random.randint(1, 12),
        "letter": random.choice("bcgrs"),
    }
