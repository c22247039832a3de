"""A fight's recap."""

from attrs import evolve

from engine.analysis.recap import Luck, Recap
from presentation.base.i18n import _, ngettext
from presentation.base.spans import Span, Tone, dotted, labelled
from presentation.log.phrases import people
from presentation.odds import columns, decimal, shortened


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
    (_names, *headings, _spent), *rows = recap_table(recap)
    headings.append(_("aubaines spent"))
    alike: dict[str, list[str]] = {}
    for name, *cells in rows:
        pairs = zip(headings, cells, strict=True)
        if figures := [f"{heading} {cell}" for heading, cell in pairs if cell not in ("", "0")]:
            alike.setdefault(dotted(*figures), []).append(name)
    return [labelled(people(names), figures) for figures, names in alike.items()]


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
    """For a screen, which has no room for foes who neither dealt nor took anything."""
    involved = tuple(t for t in recap.tallies if t.player or t.dealt or t.taken)
    table = recap_table(evolve(recap, tallies=involved))
    rows = [[shortened(name, 18), *figures] for name, *figures in table]
    rows[0][0] = recap_title(recap)
    headings, *figures = columns(rows)
    return [
        Span(headings, Tone.HEADING),
        *map(Span, figures),
        *(Span(line, Tone.DIM) for line in luck_lines(recap)),
    ]


def _luck(luck: Luck, template: str) -> str:
    return template.format(got=luck.got, expected=decimal(luck.expected)) if luck.throws else ""
