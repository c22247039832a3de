"""`aubaine forecast`: who is likely to win the fight that is lined up."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, suppress
from time import monotonic
from typing import Any

from engine.forecast.result import Forecast
from engine.forecast.series import forecast
from engine.forecast.setup import with_party_in, with_woken
from engine.language.parser import parse
from engine.language.scope import Scope
from engine.language.tokens import quote
from engine.model.commands import Wake
from engine.model.requests import Declare
from engine.model.state import State
from presentation.base.i18n import _
from presentation.forecast import forecast_lines, time_warning
from tui.cli.output import open_campaign, progress_bar

_START_SECONDS = 4
"""Until then, starting the other processes weighs too much to tell how long it will take."""


def run(args: Namespace) -> int:
    results = forecast(_line_up(args), args.fights, args.seed, on_map=not args.no_map)
    with closing(results):
        result = _last(results)
    if not result.finished:
        print(_("Stopped early."), file=sys.stderr)
    if args.json:
        print(json.dumps(_as_json(result)))
    else:
        print(*forecast_lines(result), sep="\n")
    return 0


def _line_up(args: Namespace) -> State:
    state = open_campaign(args.file).timeline.state
    if args.scene is not None:
        state = with_party_in(state, args.scene)
    if not args.wake:
        return state
    wake = parse(" ".join([Wake.verb, *map(quote, args.wake)]), Scope(state))
    assert isinstance(wake, Declare)
    return with_woken(state, wake.command.named)


def _last(results: Iterator[Forecast]) -> Forecast:
    """The final result, or the latest one at Ctrl-C."""
    result, began, warned = next(results), monotonic(), False
    with suppress(KeyboardInterrupt), progress_bar(_("Forecast")) as progress:
        for result in results:
            due = not warned and (seconds := monotonic() - began) >= _START_SECONDS
            if due and (warning := time_warning(result, seconds)):
                print(warning, _("Ctrl-C stops early."), file=sys.stderr)
                warned = True
            progress(result.progress)
    return result


def _as_json(result: Forecast) -> dict[str, Any]:
    return {
        "fights": result.fights,
        "finished": result.finished,
        "seed": result.seed,
        "wins": {side: wins.share for side, wins in result.wins.items()},
        "draws": result.draws.share,
        "falls": {name: falls.share for name, falls in result.falls.items()},
        "margins": {
            "wins": {side: wins.margin for side, wins in result.wins.items()},
            "draws": result.draws.margin,
            "falls": {name: falls.margin for name, falls in result.falls.items()},
        },
        "sequences": result.mean_length,
        "lengths": dict(sorted(result.lengths.items())),
        "idle": result.idle,
        "ignores_map": result.ignores_map,
    }
