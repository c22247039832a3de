"""`aubaine suggest`: what `go` would play, and why. It never writes."""

from argparse import Namespace
from collections.abc import Iterator

from engine.base.refusal import Refusal
from engine.judge import decide
from engine.judge.dice_source import DiceSource
from engine.language.printer import line_of
from engine.language.scope import Scope
from engine.model.state import State
from engine.tactics import Move, propose
from presentation.base.i18n import in_french
from presentation.refusals.describe import describe
from presentation.tactics import why
from tui.cli.output import open_campaign, say, say_json


def run(args: Namespace) -> int:
    state = open_campaign(args.file).timeline.state
    try:
        move = propose(state)
    except Refusal as refusal:
        lines, reasons, comments = [], [], [describe(refusal, to_force=" ").strip()]
    else:
        lines, reasons = list(_lines(move, state)), why(move, state)
        comments = reasons
    if args.json:
        say_json({"lines": lines, "why": reasons})
    else:
        say([*(f"# {comment}" for comment in comments), *lines])  # So that `run` can read it all.
    return 0


def _lines(move: Move, state: State) -> Iterator[str]:
    """Each is written as things stand just before it."""
    for command in move.commands:
        yield line_of(command, Scope(state, french=in_french()))
        state = decide(state, command, DiceSource.seeded()).state
