"""`aubaine run`: commands from standard input."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from io import TextIOWrapper

from engine.base import limits
from engine.base.refusal import Refusal
from engine.history.landmarks import has
from engine.language.parser import is_blank
from engine.model.entries import Corrected, Entry, Played
from engine.model.events import FightEnded
from engine.model.state import State
from engine.session.gm import GmSession
from engine.session.seat import Seat
from presentation.base.i18n import _, in_french
from presentation.cues import cue_line, cue_text
from presentation.log.differences import differences
from presentation.log.narrator import Narrator
from presentation.log.undos import tell_entry
from presentation.players.json import players_json
from presentation.players.narrator import PublicNarrator
from presentation.refusals.describe import code_of, describe
from presentation.state_json import gm_json
from tui.cli.output import open_campaign, report_notices, say, say_json, warn

_MOST_BYTES = 4 * limits.LINE + 8
"""Enough for the longest line allowed, in the widest letters."""
_UTF_16_MARKS = ("ÿþ", "þÿ")


def run(args: Namespace) -> int:
    seated, french = args.seat is not None, in_french()
    campaign = open_campaign(args.file, create=not seated, public=seated)
    session = (
        Seat(campaign, args.seat, french=french)
        if seated
        else GmSession(campaign, seed=args.seed, french=french)
    )
    status = 0
    for number, line in enumerate(_lines(), 1):
        if number == 1 and line.startswith(_UTF_16_MARKS):
            warn(_("These commands were saved as UTF-16. Save them as UTF-8."))
            return 1
        if is_blank(line):
            continue
        before = campaign.timeline.state
        try:
            entry = session.play(line)
        except Refusal as refusal:
            status, why = 1, describe(refusal, public=seated)
            if args.json:
                say_json({"refused": why, "code": code_of(refusal, public=seated)})
            warn(_("Line {number}: {why}").format(number=number, why=why))
        else:
            if args.json:
                say_json(_json(session))
            else:
                say([*_told(session, entry, before), *_cues(session)])
        report_notices(campaign, public=seated)
        if status and not args.keep_going:
            break
    return status


def _lines() -> Iterator[str]:
    """As each arrives. Of a line past the limit, only enough is kept to have it refused."""
    if not isinstance(sys.stdin, TextIOWrapper):
        return
    sys.stdin.reconfigure(encoding="latin-1", newline=None)  # Bytes, cut at any kind of line end.
    while first := sys.stdin.readline(_MOST_BYTES):
        rest = first
        while len(rest) == _MOST_BYTES and not rest.endswith("\n"):
            rest = sys.stdin.readline(_MOST_BYTES)
        data = first.removesuffix("\n").encode("latin-1")
        try:
            yield data.decode("utf-8-sig")
        except UnicodeDecodeError:
            yield data.decode("cp1252", "replace")


def _json(session: GmSession | Seat) -> object:
    if isinstance(session, Seat):
        return players_json(session.view)
    timeline, cues = session.timeline, [cue_text(cue) for cue in session.cues]
    return gm_json(timeline.state, len(timeline.steps)) | {"cues": cues}


def _cues(session: GmSession | Seat) -> list[str]:
    if isinstance(session, Seat):
        return []
    told = (cue_line(cue, session.timeline.state) for cue in session.cues)
    return ["» " + line.replace("\n", "\n  ") for line in told]


def _told(session: GmSession | Seat, entry: Entry, before: State) -> list[str]:
    timeline = session.campaign.timeline
    last = len(timeline.steps)
    if not isinstance(entry, Played):
        changes = differences(before, timeline.state) if isinstance(entry, Corrected) else []
        return [*tell_entry(entry, timeline), *("  " + line for line in changes)]
    narrator = PublicNarrator.of(session) if isinstance(session, Seat) else Narrator(timeline)
    steps = session.steps_played if isinstance(session, GmSession) else 1
    lines: list[str] = []
    for moment in timeline.moments(last - steps + 1):
        texts = [line.text for line in narrator.tell(moment)]
        if moment.number == last:
            mark = "" if has(entry.step, FightEnded) else _("(pending) ")
            texts += [mark + line.text for line in narrator.outlook(last)]
        number = "" if narrator.public else f"{moment.number} "
        lines += [(" " * len(number) if at else number) + text for at, text in enumerate(texts)]
    return lines
