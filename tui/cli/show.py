"""`aubaine show`: the state, now or at a past step."""

from argparse import Namespace

from engine.history.corrections.revision import require_step
from engine.history.cues import cues_at
from presentation.base.i18n import _
from presentation.cues import cue_text
from presentation.log.narrator import Narrator
from presentation.players.json import players_json
from presentation.players.narrator import PublicNarrator
from presentation.state_json import gm_json
from presentation.state_text import standing_lines
from tui.cli.output import open_campaign, say, say_json


def run(args: Namespace) -> int:
    timeline = open_campaign(args.file, public=args.players).timeline
    number = len(timeline.steps) if args.at is None else args.at
    require_step(timeline, number, least=0)
    narrator = PublicNarrator(timeline) if args.players else Narrator(timeline)
    view = narrator.log.view_then(number) if isinstance(narrator, PublicNarrator) else None
    state = view.known if view else timeline.state_at(number)
    if args.json:
        if view:
            say_json(players_json(view))
        else:
            cues = [cue_text(cue) for cue in cues_at(timeline, number)]
            say_json(gm_json(state, number) | {"cues": cues})
        return 0
    if not view:
        say([_("Step {step}").format(step=number)])
    say(standing_lines(state, view.shapes if view else {}))
    if state.rolls and (pending := narrator.outlook(number)):
        say([_("Pending"), *("  " + line.text for line in pending)])
    return 0
