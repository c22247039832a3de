"""A short campaign built by hand, with every kind of entry, and ways to spoil it."""

import re
from datetime import UTC, datetime

from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.entries import Change, Corrected, Played, Redone, Step, Undone
from engine.model.rolls import Blow, Outcome, TestRoll
from engine.model.sheet import Sheet, Talent
from engine.rules.attitudes import Attitude
from engine.rules.house import HouseRules
from engine.rules.pools import Term
from engine.rules.wounds import WoundLevel
from engine.storage.layout import HEADER, entry_bytes

NOON = datetime(2025, 3, 1, 12, 0, tzinfo=UTC)

ILSE = Sheet(
    name="Ilsé",
    player=True,
    size=2,
    attitudes={Attitude.ADRESSE: 4},
    talents=(Talent("piquer", Attitude.ADRESSE, 3),),
)
RAT = Sheet(name="Rat 🐀")
STAB = TestRoll(
    who="ilse",
    talent="piquer",
    attitude=Attitude.ADRESSE,
    rank=3,
    pool={Term.ATTITUDE: 4},
    blows=(Blow("rat", power=3),),
    faces=(4, 4, 6, 1),
    successes=2,
)
LEVELS = (WoundLevel("hurt", 1),)


def step(command, *events):
    return Step(command=command, events=events, time=NOON)


def note(text):
    return step(cmd.Note(text=text), ev.Noted(text))


def hurt(boxes):
    return step(cmd.Hurt(people=("rat",), boxes=boxes), ev.Wounded("rat", boxes, boxes))


def playing(step):
    """What `Campaign.commit` takes."""
    return lambda timeline: Played(serial=timeline.serial + 1, step=step)


def notes(timeline):
    return [step.command.text for step in timeline.steps if isinstance(step.command, cmd.Note)]


def contents(timeline):
    """All that a timeline can tell, in a form that can be compared."""
    asides = {n: [(a.entry, a.moves, a.state) for a in of] for n, of in timeline.asides.items()}
    states = [timeline.state_at(number) for number in range(len(timeline.steps), -1, -7)]
    return timeline.serial, timeline.steps, timeline.past, timeline.future, asides, states


ENTRIES = (
    Played(
        serial=1,
        step=step(
            cmd.Import(source="party.toml", sheets=(ILSE, RAT)),
            ev.SheetWritten("ilse", ILSE),
            ev.SheetWritten("rat", RAT),
        ),
    ),
    Played(
        serial=2,
        step=step(
            cmd.Attack(who="ilse", targets=("rat",)),
            ev.Tested(STAB),
            ev.Resolved(Outcome(target="rat", success=True, quality=2, damage=6)),
        ),
    ),
    Played(serial=3, step=hurt(2)),
    Played(serial=4, step=note("The cellar floods")),
    Undone(serial=5, time=NOON, count=2),
    Redone(serial=6, time=NOON, count=2),
    Corrected(
        serial=7,
        time=NOON,
        verb="amend",
        at=3,
        changes=(Change(at=3, edit="replace", step=hurt(1)),),
    ),
    Played(
        serial=8,
        step=step(
            cmd.SetRules(wound_levels=LEVELS), ev.RulesChanged(HouseRules(wound_levels=LEVELS))
        ),
    ),
)
WHOLE = HEADER + b"".join(map(entry_bytes, ENTRIES))

ODD_VALUES = [
    *(b"0", b"-1", b"7", b"1e999", b"9" * 30, b"true", b'""', b'"rat"', b"[]", b"[1]", b"[[]]"),
    *(b"{}", b"[{}]", b"{ a = 1 }", b"12:00:00", b"2025-01-01", b"0000-01-01T00:00:00Z"),
    *(b"9999-12-31T23:59:60-23:59", b"[" * 5000, b'"""', b"'''", b'"\\ud800"', b"\xff", b"\0"),
]


def mangled(data, random):
    lines = data.splitlines(keepends=True)
    line, byte = random.randrange(len(lines)), random.randrange(len(data))
    value = random.choice(list(re.finditer(rb'= ("[^"]*"|[\w:-]+|\[[^][]*\]|\{[^{}]*\})', data)))
    return random.choice(
        [
            data[: value.start(1)] + random.choice(ODD_VALUES) + data[value.end(1) :],
            data[: value.start(1)] + random.choice(ODD_VALUES) + data[value.end(1) :],
            data[:byte] + random.randbytes(1) + data[byte + 1 :],
            data[:byte] + data[byte + random.randrange(200) :],
            b"".join(lines[:line] + lines[line + 1 :]),
            b"".join([*lines[:line], random.choice(lines), *lines[line:]]),
        ]
    )
