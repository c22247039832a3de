"""The page's HTML. It is drawn in parts, so that an update carries only those that changed."""

from collections.abc import Mapping
from functools import lru_cache

from markupsafe import Markup

from engine.base.memo import Memo
from engine.model.character import Character
from engine.players.log import PublicLog
from engine.players.public import PublicView
from engine.queries.gear import belongings
from engine.queries.map_walks import reachable
from engine.rules.geometry.squares import Square
from engine.session.seat import Seat
from engine.session.spectator import Spectator
from presentation import phrases
from presentation.base.i18n import Language, _, spoken
from presentation.base.spans import Span, Tone
from presentation.forms.fields import Values
from presentation.gear import counted
from presentation.log.recap import recap_notes, recap_table, recap_title
from presentation.players import feed
from presentation.players.feed import Feed
from presentation.sheet import details
from presentation.standing import headline
from web.page import television
from web.page.cards import cards
from web.page.clocks import clock_rows
from web.page.drawing import Drawing, drawing, path_over
from web.page.forms import drawn_form
from web.page.gear import shelves, uses_of
from web.page.menu import makes_tests, quick, sections
from web.page.news import notices
from web.page.overlays import open_blasts, plan
from web.page.people import Participant, cast, people, wound_rows
from web.page.squares import pick
from web.page.templates import html, part

_LATEST_STEPS, _STEPS_ON_TELEVISION = 2, 12
STEPS = 40
_commons = Memo[tuple[list[Participant], Drawing | None]](4)
_sheets = Memo[Markup](16)


def page(session: Spectator, root: str) -> str:
    name = "seat" if isinstance(session, Seat) else "screen"
    return html(name, root=root, parts=parts(session), me=session.view.me)


def gone(root: str) -> str:
    return html("gone", root=root)


def parts(session: Spectator) -> Mapping[str, Markup]:
    """By the id of the element that holds each."""
    view, me = session.view, session.view.me
    steps = recent_log(session).drawn
    outlook = _outlook(session.log) if view.rolls or not view.fight else None
    tests, track = makes_tests(view), me and view.known.track(me.id)
    title = _headline(view)
    shared = {
        "top": part(
            "top", me=me, track=track, tests=tests, pot=view.pot, title=title, scene=view.scene
        ),
        "clocks": part("clocks", clocks=clock_rows(view)),
    }
    if isinstance(session, Seat):
        return shared | _phone(session, outlook, steps)
    return shared | _television(view, outlook, steps)


def _television(view: PublicView, outlook: Markup | None, steps: list[Markup]) -> dict[str, Markup]:
    everyone, drawn = _common(view)
    rows, spare = television.roster(everyone, view)
    views = drawn and television.views(drawn, view)
    return {
        "order": part("order", people=rows, spare=spare, roomy=True, fighting=bool(view.fight)),
        "map": part("views", views=views, blasts=open_blasts(view)),
        "log": part("ticker", outlook=outlook, steps=steps[:_STEPS_ON_TELEVISION]),
    }


def _phone(seat: Seat, outlook: Markup | None, steps: list[Markup]) -> dict[str, Markup]:
    view, me = seat.view, seat.view.me
    assert me is not None  # Or else the link is gone.
    everyone, drawn = _common(view)
    now, played, fighting = cards(seat), cast(seat), bool(view.fight)
    in_a_card = any(card.kind in ("roll", "blow") for card in now)
    reach = path_over(reachable(view.known, me.id)) if view.my_turn else ""
    return {
        "cast": part("cast", cast=played),
        "now": part("now", cards=now, quick=quick(seat)),
        "latest": part(
            "latest", outlook=None if in_a_card else outlook, steps=steps[:_LATEST_STEPS]
        ),
        "order": part("order", people=everyone, spare={}, roomy=not fighting, fighting=fighting),
        "map": part(
            "map", drawing=drawn, reach=reach, blasts=open_blasts(view), plan=plan(view.known, me)
        ),
        "sheet": _sheet(seat, me),
        "log": part("log", outlook=outlook, steps=steps),
        "tabs": part("tabs", mapped=bool(drawn), wanted=any(card.wanted for card in now)),
        "news": part("news", notices=notices(seat, me, played)),
    }


def _sheet(seat: Seat, me: Character) -> Markup:
    view, known = seat.view, seat.view.known
    due = feed.due(seat.log).get(me.id, 0) if view.rolls else 0
    tests = makes_tests(view)

    def draw() -> Markup:
        return html(
            "sheet",
            me=me,
            track=known.track(me.id),
            tests=tests,
            pot=view.pot,
            states=states,
            wounds=wound_rows(view, me.id, due),
            gear=part("gear", shelves=shelves(known, me, tests=tests)),
            details=details(me.sheet),
        )

    states = [phrases.condition_text(each, known) for each in me.conditions]
    return _sheets.get((spoken(), me, states, due, view.pot, view.rules, known.stash), draw)


def _outlook(log: PublicLog) -> Markup | None:
    """How the open rolls stand, or the recap of the fight that has just ended."""
    if ended := log.standing_recap():
        title = Span(recap_title(ended), Tone.HEADING)
        return part("outlook", spans=[title], table=recap_table(ended), notes=recap_notes(ended))
    return (
        part("outlook", spans=spans, table=(), notes=()) if (spans := feed.outlook(log)) else None
    )


def _common(view: PublicView) -> tuple[list[Participant], Drawing | None]:
    """The order of play and the map. The seats of one scene mostly see the same."""
    who = (view.party, view.npcs, view.lineup, view.letters)
    key = (spoken(), *who, view.fight, view.calls, view.map, view.rules)
    known = view.known
    return _commons.get(key, lambda: (people(known, view.shapes, brief=True), drawing(known)))


def _headline(view: PublicView) -> list[str]:
    """Whose turn it is comes first, as a narrow screen cuts the end off."""
    fight, playing = view.fight, view.known.whose_turn
    if fight is None:
        return list(filter(None, [headline(view.known)]))
    sequence = _("sequence {number}").format(number=fight.sequence)
    turn = phrases.turn_text(playing, group=bool(fight.group)) if playing else ""
    return list(filter(None, [turn, sequence, fight.title, view.scene]))


def form(seat: Seat, verb: str, values: Values) -> str:
    return html("form", form=drawn_form(seat, verb, values))


def square(seat: Seat, at: Square) -> str:
    return html("pick", pick=pick(seat, at))


def menu(seat: Seat, line: str = "", thing: str = "") -> str:
    """What can be done with one of their things, or else at all."""
    if thing:
        count = belongings(seat.view.known, seat.who).get(thing, 1)
        return html(
            "thing", name=counted(thing, count), several=count > 1, buttons=uses_of(seat, thing)
        )
    return html("menu", sections=sections(seat), line=line)


class RecentLog:
    def __init__(self, session: Spectator) -> None:
        self._feed = Feed(session, STEPS)
        self.steps: list[list[Span]] = []
        """Newest first."""
        self.drawn: list[Markup] = []
        """The same, in HTML."""
        self.repeats = 0
        """Counts the new steps that left it reading the same, as one more of a note would."""

    def catch_up(self) -> None:
        before, self.steps = self.steps, self._feed.latest()[::-1]
        if before != self.steps:
            kept = dict(zip(map(id, before), self.drawn, strict=True))
            self.drawn = [kept.get(id(each)) or part("step", spans=each) for each in self.steps]
        elif any(lines is before[0] for lines in self.steps[1:]):
            self.repeats += 1


def recent_log(session: Spectator) -> RecentLog:
    log = _log_of(session, spoken())
    log.catch_up()
    return log


@lru_cache(maxsize=128)
def _log_of(session: Spectator, _language: Language) -> RecentLog:
    return RecentLog(session)
