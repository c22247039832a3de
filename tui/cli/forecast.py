"""`aubaine forecast`: who is likely to win the fight that is lined up."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from time import monotonic
from typing import Any

from engine.forecast.result import Forecast
from engine.forecast.series import forecast
from presentation.base.i18n import _
from presentation.forecast import forecast_lines, time_warning
from tui.cli.output import open_campaign, progress_bar


def run(args: Namespace) -> int:
    state = open_campaign(args.file).timeline.state
    result = _last(forecast(state, args.fights, args.seed))
    if not result.finished:
        print(_("Stopped early."), file=sys.stderr)
    if args.json:
        print(json.dumps(_as_json(result)))
    else:
        print(*forecast_lines(result), sep="\n")
    return 0


def _last(results: Iterator[Forecast]) -> Forecast:
    """The final result, or the latest one at Ctrl-C."""
    result, began, warned = next(results), monotonic(), False
    with suppress(KeyboardInterrupt), progress_bar(_("Forecast")) as progress:
        for result in results:
            if not warned and (warning := time_warning(result, monotonic() - began)):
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
