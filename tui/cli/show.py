"""`aubaine show`: the state, now or at a past step."""

from argparse import Namespace

from engine.history.corrections.revision import require_step
from engine.players.log import PublicLog
from presentation.base.i18n import _
from presentation.log.narrator import Narrator
from presentation.log.public import PublicNarrator
from presentation.players.json import players_json
from presentation.standing import standing_lines
from presentation.state_json import gm_json
from tui.cli.output import open_campaign, say, say_json


def run(args: Namespace) -> int:
    timeline = open_campaign(args.file, public=args.players).timeline
    number = len(timeline.steps) if args.at is None else args.at
    require_step(timeline, number, least=0)
    state = timeline.state_at(number)
    view = PublicLog(timeline).view_at(number) if args.players else None
    if args.json:
        say_json(players_json(view) if view else gm_json(state, number))
        return 0
    if view:
        say(standing_lines(view.known, view.shapes))
    else:
        say([_("Step {step}").format(step=number), *standing_lines(state, {})])
    narrator = PublicNarrator(timeline) if args.players else Narrator(timeline)
    if state.rolls and (pending := narrator.outlook(number)):
        say([_("Pending"), *("  " + line.text for line in pending)])
    return 0
