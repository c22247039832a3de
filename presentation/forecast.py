"""A forecast in words."""

from collections.abc import Mapping
from math import ceil

from engine.base.text import match_key
from engine.forecast.result import CONFIDENCE, MOST_SEQUENCES, Estimate, Forecast
from presentation.base.i18n import _, ngettext
from presentation.base.width import shortened
from presentation.odds import NAME_WIDTH, WIDTH, bar, columns, decimal, percent
from presentation.phrases import people, side_name

_SECONDS_TO_JUDGE, _LONG_SECONDS, _MINUTE = 0.3, 10, 60
_LABEL_WIDTH = 36


def progress_line(result: Forecast) -> str:
    template = ngettext("{bar} {count} fight played", "{bar} {count} fights played", result.fights)
    return template.format(bar=bar(result.progress, 20), count=result.fights)


def time_warning(result: Forecast, seconds: float) -> str:
    """How long is left, judging by the `seconds` spent so far, if that is long."""
    left = seconds / result.progress - seconds if result.progress else 0
    if seconds < _SECONDS_TO_JUDGE or left < _LONG_SECONDS:
        return ""
    if left < 2 * _MINUTE:
        return _("This will take about {count} more seconds.").format(count=ceil(left / 5) * 5)
    return _("This will take about {count} more minutes.").format(count=round(left / _MINUTE))


def forecast_lines(
    result: Forecast, others: Mapping[str, Forecast] | None = None, side: str = ""
) -> list[str]:
    """Also for one under way, or cut short. Of `others`, by label, it gives the wins of `side`."""
    if not result.fights:
        return [_("No fight has been played to its end yet.")]
    others, rows = others or {}, [_heading(_("Wins"))]
    rows += [_row(side_name(side), wins) for side, wins in result.wins.items()]
    if result.draws.count:
        rows.append(_row(_("draw"), result.draws))
    for name in (name for name in result.wins if others and match_key(name) == side):
        title = _("{side} would win, with").format(side=shortened(side_name(name), NAME_WIDTH))
        rows += [_heading(title), *(_row(label, each.wins[name]) for label, each in others.items())]
    if result.falls:
        if not others:
            rows.append(_heading(""))
        rows.append(_heading(_("Risk of falling")))
        rows += [_row(name, falls) for name, falls in result.falls.items()]
    return [*columns(rows), "", *_notes(result)]


def _heading(title: str) -> tuple[str, ...]:
    return title, "", "", ""


def _row(name: str, estimate: Estimate) -> tuple[str, ...]:
    margin = f"± {ceil(estimate.margin * 100)}"
    return (
        f"  {shortened(name, _LABEL_WIDTH)}",
        bar(estimate.share, 20),
        percent(estimate.share),
        margin,
    )


def _notes(result: Forecast) -> list[str]:
    shortest, longest = result.usual_lengths
    length = _("Length in sequences: {mean} on average, most often {shortest} to {longest}.")
    if shortest == longest:
        length = _("Length in sequences: {mean} on average.")
    notes = [length.format(mean=decimal(result.mean_length), shortest=shortest, longest=longest)]
    if result.draws.count:
        draw = _("A draw leaves nobody standing, or is undecided after {most} sequences.")
        notes.append(draw.format(most=MOST_SEQUENCES))
    if result.ignores_map:
        notes.append(_("The map is ignored: everyone is in reach, in front and at short range."))
    if result.cut_short:
        notes.append(_("This fight is very large, so fewer were played, and the margins are wide."))
    if result.unlocks:
        notes.append(_("Locked and secret doors count as ordinary, so that everyone can meet."))
    if result.off_map:
        off = _("Not on the map, so always in reach: {names}").format(names=people(result.off_map))
        notes.append(shortened(off, WIDTH))
    if result.idle:
        idle = _("No way to attack: {names}").format(names=people(result.idle))
        notes.append(shortened(idle, WIDTH))
    basis = ngettext(
        "{count} fight, seed {seed}. Margins are in points, at {confidence} confidence.",
        "{count} fights, seed {seed}. Margins are in points, at {confidence} confidence.",
        result.fights,
    )
    confidence = percent(CONFIDENCE)
    return [*notes, basis.format(count=result.fights, seed=result.seed, confidence=confidence)]
