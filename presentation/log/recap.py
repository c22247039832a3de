"""A fight's recap."""

from attrs import evolve

from engine.analysis.recap import Luck, Recap, Tally
from presentation.base.i18n import _, ngettext
from presentation.base.spans import Span, Tone, dotted, labelled
from presentation.base.width import shortened
from presentation.odds import columns, decimal
from presentation.phrases import copy_stem, people, with_details

_MOST_ROWS = 7


def recap_title(recap: Recap) -> str:
    count = recap.sequences
    return ngettext("Recap: {count} sequence", "Recap: {count} sequences", count).format(
        count=count
    )


def recap_table(recap: Recap) -> list[list[str]]:
    """Headings, then a row for each."""
    rows = [["", _("dealt"), _("taken"), _("aubaines won"), _("spent")]]
    for tally in recap.tallies:
        aubaines = (tally.earned, tally.spent) if tally.player else ("", "")
        rows.append([tally.name, *map(str, (tally.dealt, tally.taken, *aubaines))])
    return rows if recap.counts_dealt else [[name, *others] for name, _dealt, *others in rows]


def tally_lines(recap: Recap) -> list[str]:
    """The table as sentences, without its zeros. Those with the same figures share one."""
    (_names, *headings), *rows = recap_table(recap)
    headings[-2:] = _("aubaines earned"), _("aubaines spent")  # The table's are cut short.
    alike: dict[str, list[str]] = {}
    for name, *cells in rows:
        pairs = zip(headings, cells, strict=True)
        if figures := [f"{heading} {cell}" for heading, cell in pairs if cell not in ("", "0")]:
            alike.setdefault(dotted(*figures), []).append(name)
    return [
        labelled(people(names), with_details(figures, [_("each") if len(names) > 1 else ""]))
        for figures, names in alike.items()
    ]


def luck_lines(recap: Recap) -> list[str]:
    lines = []
    for tally in recap.tallies:
        parts = [
            _luck(tally.successes, _("successes {got}, expected {expected}")),
            _luck(tally.yeses, _("yeses {got}, expected {expected}")),
        ]
        if tally.player and any(parts):
            label = _("{who}'s luck").format(who=tally.name)
            lines.append(labelled(label, dotted(*parts)))
    return lines


def recap_lines(recap: Recap) -> list[Span]:
    """For a screen, which has no room for idle foes, nor for each copy of a crowd."""
    involved = [t for t in recap.tallies if t.player or t.dealt or t.taken]
    if len(involved) > _MOST_ROWS:
        involved = _copies_summed(involved)
    table = recap_table(evolve(recap, tallies=tuple(involved)))
    rows = [[shortened(name, 18), *figures] for name, *figures in table]
    rows[0][0] = recap_title(recap)
    headings, *figures = columns(rows)
    return [
        Span(headings, Tone.HEADING),
        *map(Span, figures),
        *(Span(line, Tone.DIM) for line in luck_lines(recap)),
    ]


def _copies_summed(tallies: list[Tally]) -> list[Tally]:
    alike: dict[str, list[Tally]] = {}
    for tally in tallies:
        stem = "" if tally.player else copy_stem(tally.name)
        alike.setdefault(stem or tally.name, []).append(tally)
    return [
        evolve(
            first,
            name=f"{stem}×{len(others) + 1}" if others else first.name,
            dealt=first.dealt + sum(other.dealt for other in others),
            taken=first.taken + sum(other.taken for other in others),
        )
        for stem, (first, *others) in alike.items()
    ]


def _luck(luck: Luck, template: str) -> str:
    return template.format(got=luck.got, expected=decimal(luck.expected)) if luck.throws else ""
