"""Random lines that a GM might type at the cast of tests/engine/cast.toml, with every verb.

Most are written here, and suit the moment, so that play gets somewhere. The others come from the
table of verbs, and are there to be refused or forced.
"""

import os
import re
from contextlib import suppress

from engine.base.refusal import Refusal
from engine.language.scope import Scope
from engine.language.tokens import quote
from engine.language.verbs import VERBS
from engine.model.character import Character
from engine.model.rolls import TestRoll
from engine.model.sheet import Sheet
from engine.queries.exchange import usual_defender
from engine.rules.attitudes import Attitude
from engine.rules.geometry.squares import Square
from engine.session.seat import Seat, seat_names
from tests.engine.scripts import CAST
from tests.random_lines import drawn_line

OPENING = (f"import {CAST}", "aubaine pot +3", "add Ada", "add Bruno", "add Céleste", "add Imp x2")

_CROWD = ("add Sentry 3 group", "group imp1-2 name=pack")
_FIGURES = ("put Ada B2", "put Bruno C3", "put Céleste A1", "put imp1 D2", "put imp2 F4")
_DUNGEON = ("map 7x5 fog", "paint E1:E4 wall", "paint E2 door", *_FIGURES)
SETTINGS = (
    (),
    (*_CROWD, "fight"),
    (*_DUNGEON, "add Sentry 2 group at=C2"),
    (*_DUNGEON, "add Sentry 2 group waiting at=G2", "mark pit C2 hurt=2 hidden", "entrance A1"),
    (*_CROWD, "fight", "scene Roof", "send Bruno imp1-2", "fight"),
    ("remove Céleste", "scene Roof", "send Bruno imp1", "clock Alarm 6", "contest"),
    ("new Dog like=Imp played_by=Ada", "add Dog", "gain players rope x3", "clock Doom 4 hidden"),
)
"""What follows the opening, so that a short run soon meets groups, a map, a split party or gear."""

STEPS = {
    "attack": (
        18,
        *["{maybe}attack {who} {blow} {option}"] * 3,
        "{who}: attack {active} as=reaction",
        "{playing}: attack {player} {option}",
        "{playing}: attack players spread",
        "{maybe}attack at={square} radius=1 talent=hex att=hargne",
    ),
    "react": (
        2,
        *["react"] * 3,
        "{who}: react {option}",
        "react to=all",
        "react to={roller}",
        "{several}: react",
    ),
    "test": (
        3,
        "{maybe}test {talent} {option}",
        "{playing}: test swim att={attitude}",
        "{maybe}test {talent} target={who} fills={clock}",
    ),
    "exploit": (1, "exploit rank", "exploit die", "exploit reroll", "exploit die successes={few}"),
    "ok": (2, "ok"),
    "stance": (3, "{who}: stance {attitude}", "{several}: stance {attitude}"),
    "walk": (1, "{maybe}walk", "{maybe}walk {square}", "{playing}: walk to={who}"),
    "breathe": (3, "{maybe}breathe", "{playing}: breathe"),
    "feat": (
        2,
        'feat "load up" cost={few} att={attitude}',
        "feat ritual cost={many}",
        "{who}: feat duck reserve=reaction",
        "{playing}: feat chant use={supply}",
    ),
    "reload": (0.5, "reload", "{playing}: reload"),
    "abandon": (1, "abandon", "{busy}: abandon"),
    "ask": (
        4,
        '{player}: ask "Do I?" {factors} risk={few}',
        "ask target={who} win={stake}",
        "players: ask risk={few}",
        "{player}: ask empties={clock}",
    ),
    "defend": (1, "defend {factors}", "defend {factors}", "defend to=all"),
    "fold": (1, "{player}: fold risk={few}", "fold"),
    "boost": (1, "boost {trait}"),
    "reroll": (1, "reroll {trait}"),
    "tempt": (1, "{player}: tempt {trait}"),
    "give": (1, "{player}: give"),
    "aubaine": (1, "aubaine pot +{few}", "aubaine {player} -{few}"),
    "call": (
        2,
        "call {several} test {talent} att={attitude} diff={few}",
        'call players ask "Do we?" -fog risk={few}',
        "call {player} tempt {trait}",
        "call {player} test {talent} fills={clock}",
    ),
    "answer": (0.5, "answer", "answer +bold", "answer successes=1", "all: answer"),
    "decline": (0.5, "decline"),
    "roll": (0.5, "roll 2d6+1", '{player}: roll d20 "for luck"', "roll 3d8-2 loot hidden"),
    "add": (
        2,
        *["add {sheet}"] * 2,
        "add {sheet} x1 hidden",
        "add {sheet} x2 side=mob",
        "add {sheet} 3 group",
        "add {sheet} x2 group=pack at={square}",
        "add {sheet} x1 waiting tactic=hold",
        "add players",
    ),
    "remove": (1, "remove {who}", "remove {active}", "remove {several}"),
    "flee": (0.3, "flee {who}"),
    "wait": (1, "wait {who}", "wait {several}"),
    "yield": (0.5, "yield {who}", "yield {active}"),
    "wake": (1, "wake {who}", "wake all"),
    "unmask": (0.5, "unmask {who}"),
    "intend": (
        1,
        "{player}: intend attack {who}",
        "{player}: intend next",
        "{player}: intend react",
    ),
    "proceed": (1, "proceed", "{player}: proceed"),
    "hide": (1, "hide {who}", "hide {several}"),
    "reveal": (1, "reveal {who}", "reveal {several}"),
    "group": (1, "group {several} name=pack", "group {who} {active} name=Imp"),
    "ungroup": (0.5, "ungroup {who}", "ungroup {several}"),
    "scene": (0.7, "scene", "scene Roof", 'scene "The cellar"', "scene Loft like=Roof"),
    "close": (0.2, "close Roof", "close Loft"),
    "rename": (0.2, "rename Roof name=Loft", "rename Loft name=Roof"),
    "send": (
        0.7,
        "send {anyone}",
        "send {who} to=Roof",
        'send {several} to=""',
        "send {anyone} at={square}",
    ),
    "map": (0.7, "map 7x5", "map 7x5 fog", "map alley", "map none"),
    "put": (
        0.1,
        *["put {unplaced} {square}"] * 3,
        "put {who} {square} face=east",
        "put {who} off",
        "put players {square}",
    ),
    "face": (0.1, "face {facing}", "{playing}: face {facing}"),
    "door": (0.1, "door {door}", "{active}: door {door}", "door {door} open"),
    "paint": (0.1, "paint {square} {ground}", "paint {square} door", "paint {square}:C3 {ground}"),
    "fog": (0.1, "fog on", "fog on", "fog off"),
    "fog show": (0.1, "fog show {square}:C3"),
    "entrance": (0.1, "entrance {square}"),
    "march": (0.1, "march {square}", "{player}: march {square}"),
    "mark": (
        0.1,
        "mark fire {square} radius=1 hurt=1 for={few}",
        "mark pit {square}:C3 hurt={few} once hidden",
        "mark altar {square}",
    ),
    "unmark": (0.1, "unmark fire", "unmark pit", "unmark altar"),
    "prepare": (
        1,
        'prepare "The ford" Sentry x2 hidden {sheet}',
        'prepare "The ford" Imp 3 group at=B2 {sheet} at=E4 map=7x5 fog=on',
    ),
    "discard": (0.2, "discard the"),
    "launch": (1, "launch the", "launch the surprise=watch"),
    "fight": (1, "fight", 'fight "At dawn" surprise=crew'),
    "next": (20, "next", "next", "{active}: next"),
    "delay": (2, "{maybe}delay"),
    "place": (1, "place {who} before={active}", "place {active} before={who}"),
    "end": (0.5, "end", "end keep", "end stay"),
    "hurt": (2, "hurt {who} {many}", "hurt {several} {few} why=fire"),
    "heal": (4, "heal {who} {many}", "heal {several} {many} why=balm"),
    "kill": (0.3, "kill {who}"),
    "state": (
        3,
        "state {who} dazed mod=-1 for={few}",
        "state {who} bound skip for={few}",
        "state {several} venom hurt={few} for={few} public=yes",
        "state {who} blessed heal=1 until={active}",
    ),
    "use": (1, "use {supply}", "{several}: use {supply} {few}"),
    "refill": (1, "{who}: refill {supply}", "refill {supply} 1"),
    "clear": (1, "clear {who} dazed", "clear {who} bound"),
    "motivate": (1, "motivate {player}"),
    "sleep": (1, "sleep"),
    "import": (0.3, f"import {CAST}"),
    "new": (0.5, "new Twin{many} like={sheet} size={few}"),
    "stock": (0.3, "stock {letter}"),
    "set": (
        1,
        "set {origin} sheet armour={few}",
        "set {who} wounds={few}",
        "set {who} name=Zed{many}",
        "set {origin} sheet alias=Hood",
        "set {several} size={many}",
    ),
    "rule": (
        1,
        "rule quality_base=1 stance_changes={few} aubaine_goes_to=pot",
        'rule wound_levels="hurt 0, lame 1, broken 2" spends_per_roll={few}',
        "rule diagonals=1.5 ranges=1/2/4 sight={few}",
    ),
    "session": (0.5, "session", 'session "Night falls"'),
    "note": (1, 'note but: the "rope" = frayed', "{player}: note [b]and then"),
    "secret": (0.5, "secret a trap"),
    "contest": (0.5, "contest", 'contest "The chase" surprise=crew'),
    "clock": (1, "clock Alarm {many}", "clock Doom 4 hidden", "clock Alarm off"),
    "tick": (1, "tick Alarm", "tick Doom +{few}", "tick Alarm -1"),
    "gain": (1, "gain {several} rope x{few} kg={many}", "gain stash gelders x{many}"),
    "hand": (0.7, "{who}: hand rope to={anyone}", "{player}: hand {supply} to=stash"),
    "take": (0.7, "{player}: take gelders from=stash", "{player}: take all from={who}"),
    "archive": (0.2, "archive {anyone}"),
}
"""By verb: how often it comes up, then its forms. One that is not here comes from its table."""

CHANGES = {
    "undo": (2, "undo", "undo {few}"),
    "go": (4, "go", "go force"),
    "post": (0.5, "post"),
    "redo": (2, "redo", "redo {few}"),
    "amend": (4, "amend {step} {line}", "amend {step} force {line}"),
    "insert": (3, "insert {step} {next_line}", "insert {step} force {next_line}"),
    "strike": (2, "strike {step}", "strike {step} force"),
}

STEP_VERBS = [name for name in VERBS if name not in CHANGES]

_FROM_THE_TABLE = 0.15
_NOBODY = Character(id="Nobody", sheet=Sheet(name="Nobody"))
_EQUIP = (
    'set {active} supplies="bolts 3 | grit 2/fight | feint 1/turn | charm 2/day" '
    'weapons="crossbow ({skill} 2 ranged uses=bolts reload=1) | pike ({skill} 1 reach=2)"'
)
_OPTIONS = (
    *("mod=+2", "terrain=1", "diff=def", "old=6", "bonus=1", "free=1", "exploit=die"),
    *("successes=0", "successes=1", "successes=2", "use=grit"),
)
_BLOWS = (
    "from=back",
    "talent=bash att=hargne damage=1",
    "talent=hex att=hargne ranged=yes",
    "range=medium",
    "power=9",
    "armour=3",
)


def seeds(usual):
    """For a random test that runs so many by default. A failure's name holds its seed.

    EXAMPLES, which is 40 by default, multiplies them. SEED is the first, and else that is 0.
    """
    first, examples = int(os.environ.get("SEED") or 0), int(os.environ.get("EXAMPLES") or 40)
    return range(first, first + max(1, usual * examples // 40))


def step_line(random, state, verbs=None):
    """A line that would be one step, with any verb or one of `verbs`."""
    verb = random.choice([*(verbs or STEP_VERBS)])
    if random.random() < _FROM_THE_TABLE or (verbs and verb not in STEPS):
        return drawn_line(random, Scope(state, french=random.random() < 0.3), VERBS[verb])
    steps = {verb: STEPS[verb]} if verbs else _timely(state)
    line = _drawn(random, steps).format(**_words(random, state))
    return line + " force" * (random.random() < 0.06 and not line.startswith(("import", "map")))


def correction_line(random, timeline):
    return _change_line(
        random, timeline, {verb: CHANGES[verb] for verb in ("amend", "insert", "strike")}
    )


def any_line(random, timeline):
    if len(timeline.steps) > 1 and random.random() < 0.15:
        return _change_line(random, timeline, CHANGES)
    return step_line(random, timeline.state)


def play_steps(table, random, count):
    """Play `count` random steps after an opening, and return the state that each left."""
    states = [table.play(line).state for line in (*OPENING, *random.choice(SETTINGS))]
    last = len(states) + count
    while len(states) < last:
        with suppress(Refusal):
            if random.random() < 0.2:
                play_at_a_seat(table, random)
            else:
                table.play(step_line(random, table.state))
            states.append(table.state)
    return states


def play_at_a_seat(table, random):
    """Try one line at a seat, for preference that of a player of whom something is expected."""
    state, campaign = table.state, table.session.campaign
    keys = list(seat_names(campaign)) or ["Nobody"]
    awaited = [
        who
        for scene in state.scenes
        for who in (state.within(scene).active, usual_defender(state.within(scene)))
    ]
    awaited += [call.who for scene in state.scenes.values() for call in scene.calls]
    seat = Seat(
        campaign, random.choice([who for who in awaited if who in keys] or keys), by_key=True
    )
    seat._gm, seat.roll = table.session, table.session.roll  # For its seeded dice and its clock.
    if random.random() < _FROM_THE_TABLE and seat.who:
        return seat.play(drawn_line(random, seat.scope(), random.choice(seat.verbs)))
    known = seat.view.known
    steps = _timely(known)
    forms = {verb.name: steps[verb.name] for verb in seat.verbs if verb.name in steps}
    line = re.sub(r"^\{maybe\}|^\{\w+\}: |^\w+: ", "", _drawn(random, forms))
    return seat.play(line.format(**_words(random, known)))


def _change_line(random, timeline, verbs):
    last = len(timeline.steps)
    step = random.randint(max(2, last - 20), last)
    line = step_line(random, timeline.state_at(step - 1))
    words = {"line": line, "next_line": step_line(random, timeline.state_at(step))}
    return _drawn(random, verbs).format(step=step, few=random.randint(1, 3), **words)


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
    if state.scene.calls:
        weights |= {"answer": 12, "decline": 3, "fold": 3}
    if state.scene.map:
        weights |= {"put": 1 + 6 * len(_unplaced(state)), "walk": 12, "face": 2, "door": 3}
        weights |= {"paint": 3, "fog": 1, "mark": 3, "unmark": 1, "entrance": 1}
        weights |= {"march": 0.2 if state.fight else 15}
    if state.active and state.characters[state.active].unloaded:
        weights["reload"] = 15
    steps = {verb: (weights.get(verb, forms[0]), *forms[1:]) for verb, forms in STEPS.items()}
    if len(state.playing) > 1:
        steps["volley"] = (20, *(form for form in STEPS["attack"][1:] if "{playing}" in form))
    equipped = any(state.characters[who].sheet.supplies for who in state.lineup)
    return steps if equipped else steps | {"equip": (8, _EQUIP)}


def _unplaced(state):
    figures = state.scene.map.figures if state.scene.map else {}
    return [state.characters[who] for who in state.lineup if who not in figures]


def _doors(state):
    rows = state.scene.map.grid.rows if state.scene.map else ()
    letters = ((Square(x, y), letter) for y, row in enumerate(rows) for x, letter in enumerate(row))
    return [square for square, letter in letters if letter in "+/SL"]


def _words(random, state):
    def name(characters):
        return quote(random.choice([each.name for each in characters] or [_NOBODY.name]))

    people = [state.characters[who] for who in state.lineup] or state.sheets or [_NOBODY]
    active = [each for each in people if each.id == state.active] or people
    rollers = [state.characters[roll.who] for roll in state.rolls if roll.who in state.characters]
    traits = [trait for each in rollers[-1:] or people for trait in each.sheet.traits]
    talents = [talent.name for each in active for talent in each.sheet.talents]
    who = random.choice(people)
    plurals = [f"@{each.group or each.side}" for each in people]
    group = state.fight and state.fight.group
    return {
        "who": name([who]),
        "several": random.choice((quote(random.choice(plurals)), "players", "all", "imp1-3")),
        "playing": quote(f"@{group}") if group else name(active),
        "anyone": name(state.characters.values()),
        "origin": name([state.characters.get(who.origin, who)]),
        "roller": name(rollers),
        "unplaced": name(_unplaced(state) or people),
        "supply": random.choice(("bolts", "grit", "feint", "charm")),
        "square": Square(random.randrange(7), random.randrange(5)),
        "door": random.choice(_doors(state) or ["A1"]),
        "facing": random.choice(("north", "east", "south", "west")),
        "ground": random.choice(("floor", "floor", "2", "low", "wall", "open", "secret", "locked")),
        "active": name(active),
        "maybe": f"{name(people)}: " * (state.active is None or random.random() < 0.1),
        "player": name([each for each in state.sheets if each.sheet.player]),
        "sheet": name(state.sheets),
        "talent": quote(random.choice(talents or ["swim"])),
        "skill": talents[0] if talents else "swim",
        "busy": name([each for each in people if each.feat]),
        "trait": quote(random.choice(traits or ["Bold"])),
        "attitude": random.choice(list(Attitude)),
        "option": random.choice((*_OPTIONS, *[""] * 12)),
        "blow": random.choice((name(people), *_BLOWS, *[""] * 8)),
        "factors": random.choice(("", "+bold", "-fog -", "+ +curious", "dice=1")),
        "stake": random.choice((2, 5, 5, "death")),
        "few": random.randint(1, 3),
        "many": random.randint(1, 12),
        "clock": random.choice(("Alarm", "Doom")),
        "letter": random.choice("bcgrs"),
    }
