"""The attacks that one figure could make this turn, from where it stands or after a walk."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Final, NamedTuple

from engine.base import limits
from engine.model.sheet import Tactic, Weapon
from engine.model.state import State
from engine.queries.blasts import aim_point, caught
from engine.queries.map import diagonal, footprint, range_at, ranges_of
from engine.queries.pools import blow_on
from engine.queries.striking import can_strike, foes_of, is_shot
from engine.rules import pools
from engine.rules.geometry.directions import direction
from engine.rules.geometry.footprints import distance
from engine.rules.geometry.squares import Direction, Square
from engine.tactics.routes import Routes
from engine.tactics.weighing import Burst, Hand, Scales

_MOST_WALKS: Final = 4
_COMPARED: Final = {"charge": 1, "shoot": 6, "hold": 6, "hunt": limits.COMBATANTS}
"""How many of the foes in reach each tactic compares: the nearest, and those just as near."""
_OVERKILL: Final = 0.25
"""What is left of a blow's worth when the volley is already enough to fell its target."""
_OFF_THE_MAP: Final = 10_000
"""The distance to someone who is not on the attacker's map."""


class Opening(NamedTuple):
    foe: str
    weapon: Weapon
    walks: int
    square: Square | None
    """Where those walks end. None for no walk."""
    side: Direction
    burst: Burst
    worth: float
    """The share of the foe's boxes that it takes, with what an area adds."""
    flawed: bool
    """Whether a shield or bad terrain weakens it."""


class Openings:
    def __init__(
        self, state: State, who: str, tactic: Tactic, foes: Iterable[str], scales: Scales
    ) -> None:
        self._state, self._who, self._tactic, self._scales = state, who, tactic, scales
        self._character, self._figure = state.characters[who], footprint(state, who)
        self._figures = {foe: self._figure and footprint(state, foe) for foe in foes}
        self._apart = {
            foe: distance(self._figure, figure) if self._figure and figure else _OFF_THE_MAP
            for foe, figure in self._figures.items()
        }
        self.foes = sorted(self._apart, key=self._apart.__getitem__)
        """Nearest first."""

    @cached_property
    def routes(self) -> Routes | None:
        """None for someone who does not walk. Most attacks need none, so it is made on demand."""
        if self._figure is None or self._tactic == "hold":
            return None
        foes = [figure for figure in self._figures.values() if figure]
        return Routes(self._state, self._who, foes, wary=self._tactic == "shoot")

    @property
    def engaged(self) -> bool:
        return bool(self.foes) and self._apart[self.foes[0]] <= 1

    def best(
        self,
        arms: Sequence[Weapon],
        *,
        rested: bool,
        leave: bool = False,
        most_walks: int = _MOST_WALKS,
    ) -> Opening | None:
        """The tactic's choice: as if `rested`, and from another square if it must `leave`."""
        found: list[Opening] = []
        dice = self.dice(arms) - (0 if rested else self._character.action_reserve)
        for walks in range(int(leave), min(dice, most_walks + 1)):
            reached = {opening.foe for opening in found}
            found += self._after(walks, [f for f in self.foes if f not in reached], arms, rested)
            if found and self._tactic != "hunt":
                break
        best = max(found, key=self._preference, default=None)
        if best and best.flawed and self._tactic != "shoot":
            further = self._after(best.walks + 1, [best.foe], arms, rested)
            best = max((best, *further), key=lambda opening: opening.worth)
        return best

    def in_line(self, arms: Sequence[Weapon]) -> bool:
        """Whether it could strike some foe from where it stands."""
        return any(can_strike(self._state, self._who, foe, w) for foe in self.foes for w in arms)

    def dice(self, arms: Sequence[Weapon]) -> int:
        """The most that it rolls when rested, which for a shot is against the largest foe."""
        largest = max(self.foes, key=lambda foe: self._state.characters[foe].sheet.size)
        return max((self._hand(weapon, largest).dice for weapon in arms), default=0)

    def tired(self, opening: Opening) -> Opening:
        """The same, with the dice that the reserve really leaves."""
        return self._weighed(opening.foe, opening.weapon, opening.walks, opening.square, False)

    def can_hurt(self, foe: str, weapon: Weapon) -> bool:
        """From the best side, at short range and rested."""
        victim = self._state.characters[foe].sheet
        strength = blow_on(foe, self._character.sheet, weapon, victim, "back").strength
        return self._scales.burst(self._hand(weapon, foe), 0, 0, strength, foe).boxes > 0

    def _preference(self, opening: Opening) -> tuple[float, ...]:
        fells = round(opening.burst.fells, 2) if self._tactic == "hunt" else 0
        routes = self.routes if opening.square else None
        comfort = routes.comfort(opening.square) if routes and opening.square else 0
        return fells, round(opening.worth, 3), comfort

    def _after(
        self, walks: int, foes: Sequence[str], arms: Sequence[Weapon], rested: bool
    ) -> list[Opening]:
        """Those that are worth their die after just so many walks, on the foes that it compares."""
        found: list[Opening] = []
        reached = 0
        ranges = (ranges_of(self._state, w)[-1] if is_shot(w) else w.reach for w in arms)
        most = max(ranges) + walks * self._character.sheet.move
        for foe in foes:
            farther = bool(found) and self._apart[foe] > self._apart[found[-1].foe]
            if farther and reached >= _COMPARED[self._tactic]:
                break
            if most < self._apart[foe] and (walks or self._apart[foe] < _OFF_THE_MAP):
                continue
            weighed = (
                self._weighed(foe, weapon, walks, square, rested)
                for weapon in arms
                for square in self._squares(foe, weapon, walks)
            )
            openings = [opening for opening in weighed if opening.worth]
            found += openings
            reached += bool(openings)
        return found

    def _squares(self, foe: str, weapon: Weapon, walks: int) -> Iterator[Square | None]:
        """Those from which the weapon strikes this foe."""
        state, figure = self._state, self._figures[foe]
        if not walks:
            if can_strike(state, self._who, foe, weapon):
                yield None
        elif figure and self.routes:
            yield from (self.routes.ends(walks) & self.routes.vantage(figure, weapon)).squares()

    def _hand(self, weapon: Weapon, foe: str) -> Hand:
        hand = self._scales.hand(self._who, weapon.talent)
        assert hand is not None
        if not weapon.ranged or weapon.radius is not None:
            return hand
        size = pools.target_size_dice(self._state.characters[foe].sheet.size)
        return hand._replace(dice=hand.dice + size)

    def _weighed(
        self, foe: str, weapon: Weapon, walks: int, square: Square | None, rested: bool
    ) -> Opening:
        state, hand, target = self._state, self._hand(weapon, foe), self._figures[foe]
        side: Direction = "front"
        terrain, difficulty = hand.terrain, pools.BLOW_DIFFICULTY
        if state.scene.map and self._figure and target:
            figure = self._figure.at(square) if square else self._figure
            side = direction(target, state.scene.map.figures[foe].facing, figure)
            terrain = state.scene.map.grid.ground.terrain(figure) if square else terrain
            if is_shot(weapon):
                apart = distance(figure, target, diagonal(state))
                difficulty = pools.RANGE_DIFFICULTY[range_at(state, weapon, apart) or "long"]
        reload = (weapon.reload or 0) if weapon.name in self._character.unloaded else 0
        lost = (0 if rested else hand.reserve) + walks + reload + terrain
        blow = blow_on(foe, self._character.sheet, weapon, state.characters[foe].sheet, side)
        burst = self._scales.burst(hand, lost, difficulty, blow.strength, foe)
        left = self._scales.left(foe)
        worth = burst.boxes / left * (_OVERKILL if self._scales.boxes[foe] >= left else 1)
        if worth and weapon.radius is not None:
            worth *= self._foes_caught(foe, weapon.radius)
        return Opening(foe, weapon, walks, square, side, burst, worth, bool(blow.shield or terrain))

    def _foes_caught(self, foe: str, radius: int) -> int:
        """None at all if the area would catch anyone else."""
        state, aim = self._state, aim_point(self._state, self._who, foe)
        people = set(caught(state, self._who, aim, radius)) if aim else {foe}
        return len(people) if people.issubset(foes_of(state, self._who)) else 0
