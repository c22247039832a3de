"""Whatever is typed is played or refused in words."""

import os
from contextlib import suppress
from random import Random

import pytest

from engine.base import limits
from engine.base.refusal import Refusal
from engine.language.completion import complete
from engine.language.verbs import VERBS
from engine.model.requests import Declare
from engine.sheets.keys import KEYS
from presentation.refusals.describe import describe
from tests.random_play import any_line
from tests.table import Table

ODD = [
    *("0", "-1", "+0", "1", "2", "99", "100", "9999", "1e9", "nan"),
    *("inf", "1,5", "²", "٣", "x²", "x٣", "x1", "x0", "force", "skip", "hidden", "pot", "death"),
    *('"', '""', "“", "”", "«", "»", "«»", "=", "==", ":"),
    *(
        "::",
        "+",
        "-",
        "−",
        '+""',
        "#",
        "[",
        "]",
        "{",
        "}",
        "[{}]",
        "{a=1}",
        "[b]",
        "\\",
        "%",
        "{0}",
        "'",
        ".",
        "|",
        ",",
    ),
    *("", " ", "\t", "\n", "\x00", "\x1b[2J", "\u0301", "\u200b", "\u202e", "\ud800", "🎲", "ß"),
    *("Ada", "imp", "fence", "bold", "hargne", "9" * 50, "a" * 81, "a 1", "a (b 1)"),
]
OPTIONS = [param.key for verb in VERBS.values() for param in verb.params if param.key]


def mangled(random, line):
    words = line.split()
    for _ in range(random.randint(0, 2)):
        at = random.randrange(len(words))
        key = random.choice([*OPTIONS, *(key.name for key in KEYS)])
        odd = random.choice(ODD)
        words[at : at + 1] = random.choice(
            [
                [odd],
                [words[at], odd],
                [words[at] + odd],
                [odd + words[at]],
                [words[at], f"{key}={odd}"],
                [words[at].partition("=")[0] + f'="{odd}"'],
                [random.choice(list(VERBS))],
            ]
        )
    return " ".join(words)


def attempt(table, line):
    assert complete(line, table.session.scope()).start <= len(line)
    with suppress(Refusal):
        if isinstance(request := table.session.read(line), Declare):
            table.session.foresee(request)
    try:
        table.session.play(line)
    except Refusal as refusal:
        assert describe(refusal), line
    else:
        assert not table.timeline.steps or table.told(), line


@pytest.mark.parametrize("seed", range(int(os.environ.get("EXAMPLES", "40")) // 10))
def test_mangled_lines(fight, seed):
    random = Random(seed)
    for _ in range(400):
        line = mangled(random, any_line(random, fight.timeline))
        # A mangled path could name any file on the machine.
        if "import" not in line:
            attempt(fight, line)
    assert Table(fight.path).state == fight.state


@pytest.mark.parametrize("key", [key.name for key in KEYS])
def test_odd_values_on_a_sheet(fight, key):
    for value in ODD[::3]:
        attempt(fight, f"set Ada {key}={value}")
    attempt(fight, "attack Imp")
    assert Table(fight.path).state == fight.state


@pytest.mark.parametrize("filler", [" ", '"', "a ", "a=[ ", "a={ ", "+", "« ", "amend 1 ", ":"])
def test_the_longest_lines(fight, filler):
    for start in ("", "x", "ask ", "set Ada "):
        attempt(fight, (start + filler * limits.LINE)[: limits.LINE - 1] + "x")
    assert Table(fight.path).state == fight.state
