"""`aubaine show`: the state, now or at a past step.

What only `--players` or `--json` needs is imported there, as it is slow to load.
"""

from argparse import Namespace
from collections.abc import Mapping

from engine.history.timeline import Timeline
from engine.model.state import State
from engine.players.shape import Shape
from presentation.base.i18n import _
from presentation.log.narrator import Narrator
from presentation.state_text import standing_lines
from tui.cli.output import open_campaign, say, say_json


def run(args: Namespace) -> int:
    timeline = open_campaign(args.file, public=args.players).timeline
    number = len(timeline.steps) if args.at is None else args.at
    timeline.require_step(number, least=0)
    (_to_players if args.players else _to_gm)(timeline, number, as_json=args.json)
    return 0


def _to_gm(timeline: Timeline, number: int, *, as_json: bool) -> None:
    state = timeline.state_at(number)
    if as_json:
        from engine.history.cues import cues_at
        from presentation.cues import cue_text
        from presentation.state_json import gm_json

        cues = [cue_text(cue) for cue in cues_at(timeline, number)]
        say_json(gm_json(state, number) | {"cues": cues})
    else:
        say([_("Step {step}").format(step=number)])
        _say_standing(state, {}, Narrator(timeline), number)


def _to_players(timeline: Timeline, number: int, *, as_json: bool) -> None:
    from presentation.players.json import players_json
    from presentation.players.narrator import PublicNarrator

    narrator = PublicNarrator(timeline)
    view = narrator.log.view_then(number)
    if as_json:
        say_json(players_json(view))
    else:
        _say_standing(view.known, view.shapes, narrator, number)


def _say_standing(
    state: State, shapes: Mapping[str, Shape], narrator: Narrator, number: int
) -> None:
    say(standing_lines(state, shapes))
    if state.rolls and (pending := narrator.outlook(number)):
        say([_("Pending"), *("  " + line.text for line in pending)])
