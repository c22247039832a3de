"""A post for a forum: what the players saw since the last one, and who is awaited."""

from collections.abc import Iterator, Mapping

from engine.history.posts import last_post
from engine.history.timeline import Timeline
from engine.model.character import Character
from engine.model.scene import Fight
from engine.model.state import State
from engine.players.public import PublicRoll, PublicView
from engine.players.revisions import Revisions
from engine.players.view import players_view
from presentation.base.i18n import _, ngettext
from presentation.base.spans import clauses, dotted, labelled
from presentation.export.chapters import CHAPTER
from presentation.export.parts import Bullet, Heading, Part, Preformatted, Remark
from presentation.export.passage import Passage, openings
from presentation.export.story.writer import story
from presentation.log.events.calls import call_text
from presentation.map.text import map_lines
from presentation.phrases import (
    box_count,
    clock_text,
    condition_text,
    people,
    quoted,
    success_count,
    track_text,
    turn_text,
    with_details,
)
from presentation.players.narrator import PublicNarrator
from presentation.players.sentences import name_of
from presentation.standing import SHAPES

MARGIN = 3
"""How many squares of the map are shown round the figures."""


def post(timeline: Timeline, since: int | None = None) -> Iterator[Part]:
    """From step `since`, else from the last post, else from the start of the session."""
    narrator, last = PublicNarrator(timeline, every_scene=True), last_post(timeline)
    if last and Revisions(timeline, None).differ(
        last.then, last.now, timeline.state_at(last.unchanged)
    ):
        yield Remark(_("Something already posted has since been changed. This post prevails."))
    if since is None:
        since = last.number if last else openings(timeline).get(timeline.state.session, 1) - 1
    yield from story(Passage(narrator, since=since), dice=True)
    views = _views(timeline.state)
    for view in views:
        sequence = _("sequence {number}").format(number=view.fight.sequence) if view.fight else ""
        scene = view.scene if len(views) > 1 else ""
        yield Heading(CHAPTER, dotted(_("How things stand"), scene, sequence))
        yield from (Bullet([line]) for line in _standing(view))
        if view is views[-1]:
            yield from (Bullet([line]) for line in _shared(view))
        if lines := map_lines(view.known, MARGIN):
            yield Preformatted(lines)
    yield Heading(CHAPTER, _("Awaited"))
    due = narrator.due(len(timeline.steps))
    awaited = [line for view in views for line in _awaited(view, due)]
    yield from (Bullet([line]) for line in awaited or [_("Anyone may act.")])


def _views(state: State) -> list[PublicView]:
    """One for each scene where a player's character is lined up, or else the one they watch."""
    scenes = [each.scene for each in state.party if each.id in state.scenes[each.scene].lineup]
    return [players_view(state, scene=name) for name in dict.fromkeys(scenes or [state.watched])]


def _standing(view: PublicView) -> Iterator[str]:
    known = view.known
    for character in [c for c in view.party if c.id in view.lineup] or view.party:
        yield labelled(character.name, _figures(known, character))
    alike: dict[str, list[str]] = {}
    for npc in view.npcs:
        if not (view.map and npc.id in view.map.unseen):
            aside = known.characters[npc.id].waiting and not npc.shape.out
            looks = dotted(
                _(SHAPES[npc.shape]), _("out of the fight") if aside else "", *npc.states
            )
            alike.setdefault(looks, []).append(npc.name)
    yield from (labelled(people(names), looks) for looks, names in alike.items())


def _shared(view: PublicView) -> Iterator[str]:
    """What belongs to no scene."""
    for name, clock in view.clocks.items():
        due = view.clocks_due[name]
        pending = _("{clock} once settled").format(clock=clock_text(due)) if due != clock else ""
        yield labelled(quoted(name), with_details(clock_text(clock), [pending]))
    if view.pot:
        yield labelled(_("Pot"), str(view.pot))


def _figures(known: State, character: Character) -> str:
    track = known.track(character.id)
    reserves = _("reserves: action {action}, reaction {reaction}").format(
        action=character.action_reserve, reaction=character.reaction_reserve
    )
    return dotted(
        _("dead") if character.dead else f"{_('wounds')} {track_text(track)}",
        reserves if character.sheet.attitudes and known.fight and not track.out else "",
        f"{_('aubaines')} {character.aubaines}",
        *(condition_text(condition, known) for condition in character.conditions),
    )


def _awaited(view: PublicView, due: Mapping[str, int]) -> Iterator[str]:
    """The most pressing first: blows, calls, then the turn. `due` has the boxes at stake."""
    known = view.known
    for character in view.party:
        unanswered = [
            roll
            for roll in view.rolls
            if character.id in roll.lands_on and character.id not in roll.answered_by
        ]
        if unanswered:
            yield _to_answer(view, character, unanswered, due.get(character.id, 0))
    callers: dict[str, list[str]] = {}
    for call in view.calls:
        callers.setdefault(call_text(call, known), []).append(view.name(call.who))
    for what, names in callers.items():
        yield _("{who}, for {what}.").format(who=people(names), what=what)
    if known.fight:
        yield _turns(known, known.fight)
    standing = (c for c in view.party if c.id in view.lineup and not known.track(c.id).out)
    if ready := [character.name for character in standing if character.intends]:
        yield labelled(_("Intentions received"), people(ready)) + "."


def _to_answer(view: PublicView, who: Character, rolls: list[PublicRoll], boxes: int) -> str:
    if all(roll.opposes for roll in rolls):
        text = ngettext("{who}, to answer a test", "{who}, to answer tests", len(rolls))
    else:
        text = ngettext("{who}, to answer a blow", "{who}, to answer blows", len(rolls))
    made = (with_details(name_of(view, r.who), [success_count(r.successes)]) for r in rolls)
    stake = _("{boxes} at stake").format(boxes=box_count(boxes)) if boxes else ""
    return labelled(text.format(who=who.name), clauses([", ".join(made), stake])) + "."


def _turns(known: State, fight: Fight) -> str:
    """`Ada's turn. Then: Thug, Bo.` It goes once round, so that everyone can post ahead."""
    if not fight.playing:
        return _("The GM.")
    at = fight.order.index(fight.playing[0])
    coming = dict.fromkeys(
        fight.groups.get(who) or known.name(who)
        for who in (*fight.order[at:], *fight.order[:at])
        if who not in fight.playing and not known.track(who).out
    )
    now = turn_text(known.whose_turn, group=bool(fight.group))
    return f"{now}. {labelled(_('Then'), ', '.join(coming))}." if coming else f"{now}."
