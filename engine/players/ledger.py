"""Reading a run of set-up, to find what it has changed in the end."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from engine.model.state import State
from engine.players.scenery import GROUND, Feature, Kind, Scenery, is_another_map, is_still_known
from engine.players.shape import Shape
from engine.queries.memories import as_last_seen


class SceneryChange(NamedTuple):
    number: int
    """Of the step at which it is told."""
    feature: Feature
    old: Any
    new: Any
    state: State | None = None
    """The one to tell it from. None if it is told otherwise, or needs no word."""
    left: bool = False
    """Whether it is an NPC seen to leave a fight."""


class Snapshot(NamedTuple):
    state: State
    scenery: dict[Feature, Any]


class Ledger:
    """What has been told of each feature, against how it stands, as a run is read."""

    def __init__(self, snapshot: Snapshot, first: int, *, arriving: bool) -> None:
        self.start = {} if arriving else snapshot.scenery
        self._found = snapshot.scenery if arriving else {}
        """What was there when the players came, which needs no sentence."""
        self._told = dict(self.start)
        self._latest = snapshot._replace(scenery=dict(snapshot.scenery))
        self._changed_at = dict.fromkeys(self._found, first)
        """The step at which each feature first came to be as it stands."""
        self._values: dict[Feature, list[tuple[Any, int]]] = {}
        """Those that each has had since it was last told, with their steps."""
        self._appeared_at = dict(self._changed_at)
        """For what is new in this run. It is told there, however it was touched up later."""
        self._changes: list[SceneryChange] = []

    def settle(self, snapshot: Snapshot, number: int) -> None:
        """The wounds of a roll come of play, and are told with it."""
        for feature in self._known_npcs():
            was, now = self._latest.scenery.get(feature), snapshot.scenery.get(feature)
            if was and now and was.npc.shape != now.npc.shape:
                self._wound(feature, now.npc.shape, number)
        self._see(snapshot, number)

    def _wound(self, feature: Feature, shape: Shape, number: int) -> None:
        """Whatever else has changed in this NPC is still to be told, where it came about."""
        told = self._told[feature]
        self._told[feature] = told.looking(shape)
        self._changes.append(SceneryChange(number, feature, told, self._told[feature]))
        latest = self._latest.scenery
        latest[feature] = latest[feature].looking(shape)
        if feature in self._values:
            self._values[feature] = [(latest[feature], self._changed_at.get(feature, number))]

    def take(self, snapshot: Snapshot, number: int) -> None:
        """What befell someone known is told before they go, or before their fight ends."""
        before = self._latest
        ending = before.state.fight is not None and snapshot.state.fight is None
        for feature in self._known_npcs():
            gone = feature not in snapshot.scenery and feature.subject not in snapshot.state.lineup
            if gone or ending:
                self._tell(feature)
                if gone and before.state.fight and not ending and feature in before.scenery:
                    old = self._told.pop(feature)
                    self._changes.append(
                        SceneryChange(number, feature, old, None, before.state, left=True)
                    )
                else:
                    self._accept(number, feature, snapshot.scenery.get(feature))
        self._see(snapshot, number)

    def keep_to(self, later: Scenery) -> None:
        """Forget what is new in this run and is not to be seen in `later`."""
        now = self._latest.scenery
        ground_holds = GROUND not in now or is_still_known(now[GROUND], later.get(GROUND))

        def holds(feature: Feature) -> bool:
            person = Feature(Kind.NPC, feature.subject)
            if feature.kind is Kind.NPC:
                return feature in self._told or now.get(feature) == later.get(feature)
            in_party = feature.kind is Kind.FIGURE and person not in now
            as_it_was = now.get(feature) == later.get(feature)
            return ground_holds and (feature == GROUND or in_party or as_it_was)

        for feature in [feature for feature in self._changed_at if not holds(feature)]:
            del self._changed_at[feature]

    def closed(self) -> list[SceneryChange]:
        now, changed_at = self._latest.scenery, self._changed_at
        old_ground = self._told.get(GROUND) or self._found.get(GROUND)
        if GROUND in changed_at and is_another_map(old_ground, now.get(GROUND)):
            changed_at[GROUND] = self._appeared_at[GROUND] if GROUND in now else changed_at[GROUND]
            self._clear_the_map(changed_at[GROUND])
        new = [feature for feature in changed_at if feature in now and feature not in self._told]
        changed_at |= {
            feature: self._appeared_at.get(feature, changed_at[feature]) for feature in new
        }
        places = {who: at for at, who in enumerate(as_last_seen(self._latest.state).lineup)}
        features = sorted(changed_at, key=lambda f: (f.kind, places.get(f.subject, 0), f.subject))
        for feature in features:
            changed_at[feature] = max(changed_at.get(each, 0) for each in _needed_by(feature))
        for feature in features:
            self._tell(feature)
        return self._changes

    def _clear_the_map(self, number: int) -> None:
        """What stood on the old one goes with no word, and all that is on the new one is told."""
        self._found = {f: value for f, value in self._found.items() if f.kind is Kind.NPC}
        for feature in [each for each in self._told if each.kind in (Kind.MARK, Kind.FIGURE)]:
            self._accept(number, feature, None)
            if feature in self._latest.scenery:
                self._changed_at.setdefault(feature, number)

    def _known_npcs(self) -> list[Feature]:
        return [feature for feature in self._told if feature.kind is Kind.NPC]

    def _see(self, snapshot: Snapshot, number: int) -> None:
        was, now = self._latest.scenery, snapshot.scenery
        differing = [feature for feature in {**was, **now} if was.get(feature) != now.get(feature)]
        for feature in differing:
            values = self._values.setdefault(feature, [])
            values.append((now.get(feature), number))
            self._changed_at[feature] = next(
                at for value, at in values if value == now.get(feature)
            )
        self._appeared_at |= {feature: number for feature in differing if feature not in was}
        if GROUND in now and is_another_map(was.get(GROUND), now[GROUND]):
            self._appeared_at[GROUND] = number
        self._latest = snapshot

    def _tell(self, feature: Feature) -> None:
        number = self._changed_at.pop(feature, None)
        old, new = self._told.get(feature), self._latest.scenery.get(feature)
        if number is None or old == new:
            return
        if old is None and feature in self._found:
            old = _as_found(feature, self._found[feature], new)
        change = SceneryChange(number, feature, old, new, self._latest.state)
        if feature.kind is Kind.NPC and old and new:
            change = self._ahead_of_wounds(change)
        self._changes.append(change)
        self._note(feature, new)

    def _ahead_of_wounds(self, change: SceneryChange) -> SceneryChange:
        """The change, without the wounds that rolls dealt after it. Those now carry it on."""
        shape = change.new.npc.shape
        for at, later in reversed(list(enumerate(self._changes))):
            is_wound = later.feature == change.feature and later.old and not later.state
            if is_wound and later.number > change.number:
                self._changes[at] = later._replace(new=change.new.looking(later.new.npc.shape))
                shape = later.old.npc.shape
        if shape == change.new.npc.shape:
            return change
        return change._replace(old=change.old.looking(shape), new=change.new.looking(shape))

    def _accept(self, number: int, feature: Feature, value: Any) -> None:
        self._changes.append(SceneryChange(number, feature, None, value))
        self._note(feature, value)

    def _note(self, feature: Feature, value: Any) -> None:
        self._values.pop(feature, None)
        if value is None:
            self._told.pop(feature, None)
        else:
            self._told[feature] = value


def _as_found(feature: Feature, found: Any, new: Any) -> Any:
    """What to tell a feature against, if it was there before the players were."""
    needs_no_word = feature.kind is Kind.NPC or found == new
    if needs_no_word:
        return new
    # They never saw it otherwise, so a figure or a mark is simply where it is.
    return found if feature == GROUND else None


def _needed_by(feature: Feature) -> Iterable[Feature]:
    """Itself, and those that must not be told after it."""
    match feature.kind:
        case Kind.FIGURE:
            return feature, GROUND, Feature(Kind.NPC, feature.subject)
        case Kind.MARK:
            return feature, GROUND
    return (feature,)
