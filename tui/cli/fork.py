"""`aubaine fork`: a new campaign from a past step."""

from argparse import Namespace

from engine.base.refusal import Refusal
from engine.storage.campaign import create_campaign, sound_part
from presentation.refusals.file_faults import describe_fork
from tui.cli.output import open_campaign, say


def run(args: Namespace) -> int:
    try:
        timeline = open_campaign(args.file).timeline
    except Refusal as refusal:
        # What comes before the damage can still be rescued.
        if args.at > refusal.facts.get("sound", -1):
            raise
        timeline = sound_part(args.file)
    timeline.require_step(args.at, least=0)
    create_campaign(args.new, timeline.steps[: args.at])
    say([describe_fork(args.new, args.at)])
    return 0
