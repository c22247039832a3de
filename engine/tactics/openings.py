"""The attacks that one figure could make this turn, from where it stands or after a walk."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Final, NamedTuple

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
from engine.tactics.weighing import DicePool, TurnDamage, Weigher

_MOST_WALKS: Final = 4
_COMPARED: Final = {"charge": 1, "shoot": 6, "hold": 6}
"""How many of the foes in reach each tactic compares: the nearest, and those just as near."""
_CROWD: Final = 12
"""Of more foes than this who are just as near, only those nearest to falling are compared."""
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
    damage: TurnDamage
    worth: float
    """The share of the foe's boxes that it takes, with what an area adds."""
    flawed: bool
    """Whether a shield or bad terrain weakens it."""


class Openings:
    def __init__(
        self, state: State, who: str, tactic: Tactic, foes: Iterable[str], weigher: Weigher
    ) -> None:
        self._state, self._who, self._tactic, self._weigher = state, who, tactic, weigher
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
        for walks in range(1 if leave else 0, min(dice, most_walks + 1)):
            reached = {opening.foe for opening in found}
            found += self._after(walks, [f for f in self.foes if f not in reached], arms, rested)
            if found and self._tactic != "hunt":
                break
        best = max(found, key=self._preference) if found[1:] else next(iter(found), None)
        if best and best.flawed and self._tactic != "shoot":
            further = self._after(best.walks + 1, [best.foe], arms, rested)
            best = max((best, *further), key=lambda opening: opening.worth)
        return best

    def first_choice(self) -> str:
        """Of those who are next to it or off the map, a player's choice. Else the nearest."""
        near = [foe for foe in self.foes if self._apart[foe] in (0, 1, _OFF_THE_MAP)]
        return max(near, key=self._grudge, default=self.foes[0])

    def in_line(self, arms: Sequence[Weapon]) -> bool:
        """Whether it could strike some foe from where it stands."""
        return any(can_strike(self._state, self._who, foe, w) for foe in self.foes for w in arms)

    def dice(self, arms: Sequence[Weapon]) -> int:
        """The most that it rolls when rested, which for a shot is against the largest foe."""
        largest = self.foes[0]
        if any(weapon.ranged for weapon in arms):
            largest = max(self.foes, key=lambda foe: self._state.characters[foe].sheet.size)
        return max((self._pool(weapon, largest).dice for weapon in arms), default=0)

    def tired(self, opening: Opening) -> Opening:
        """The same, with the dice that the reserve really leaves."""
        return self._weighed(opening.foe, opening.weapon, opening.walks, opening.square, False)

    def can_hurt(self, foe: str, weapon: Weapon) -> bool:
        """From the best side, at short range and rested."""
        victim = self._state.characters[foe].sheet
        strength = blow_on(foe, self._character.sheet, weapon, victim, "back").strength
        pool = self._pool(weapon, foe)
        return self._weigher.damage(self._who, pool, 0, 0, strength, foe).boxes > 0

    def _preference(self, opening: Opening) -> tuple[float, ...]:
        fells = round(opening.damage.fells, 2) if self._tactic == "hunt" else 0
        routes = self.routes if opening.square else None
        comfort = routes.comfort(opening.square) if routes and opening.square else 0
        return fells, *self._grudge(opening.foe), round(opening.worth, 3), comfort

    def _grudge(self, foe: str) -> tuple[float, int]:
        """Players finish off the wounded, then go for whoever has hurt the party most."""
        fight = self._state.fight
        if not (self._character.sheet.player and fight):
            return 0, 0
        harm = fight.tally.harm_to_party.get(foe, 0)
        if not self._state.characters[foe].wounds:
            return 0, harm
        track = self._state.track(foe)
        return track.ticked / track.total, harm

    def _ranks(self, walks: int, foes: Sequence[str]) -> tuple[Mapping[str, Any], int]:
        """The order in which to look at foes, the lowest first, and how many to compare."""
        if self._tactic == "hunt":
            return self._apart, limits.COMBATANTS
        if self._character.sheet.player and not walks and len(foes) > 1:
            return {foe: tuple(-each for each in self._grudge(foe)) for foe in foes}, 1
        return self._apart, _COMPARED[self._tactic]

    def _is_doomed(self, foe: str) -> bool:
        """Whether the blows already planned in this volley should fell them."""
        return self._weigher.boxes.get(foe, 0) >= self._weigher.left(foe)

    def _after(
        self, walks: int, foes: Sequence[str], arms: Sequence[Weapon], rested: bool
    ) -> list[Opening]:
        """Those that are worth their die after just so many walks, on the foes that it compares."""
        found: list[Opening] = []
        reached = 0
        ranges = (ranges_of(self._state, w)[-1] if is_shot(w) else w.reach for w in arms)
        most = max(ranges) + walks * self._character.sheet.move
        apart = self._apart
        foes = [f for f in foes if apart[f] <= most or (apart[f] == _OFF_THE_MAP and not walks)]
        if not foes:
            return found
        if len(foes) > _CROWD:
            foes.sort(key=lambda foe: (self._is_doomed(foe), self._weigher.left(foe)))
        ranks, compared = self._ranks(walks, foes)
        for foe in sorted(foes, key=ranks.__getitem__):
            ranks_lower = bool(found) and ranks[foe] > ranks[found[-1].foe]
            if reached >= (compared if ranks_lower else max(compared, _CROWD)):
                break
            weighed = (
                self._weighed(foe, weapon, walks, square, rested)
                for weapon in arms
                for square in self._squares(foe, weapon, walks)
            )
            openings = [opening for opening in weighed if opening.worth]
            found += openings
            if openings:
                reached += 1
        return found

    def _squares(self, foe: str, weapon: Weapon, walks: int) -> Iterator[Square | None]:
        """Those from which the weapon strikes this foe."""
        state, figure = self._state, self._figures[foe]
        if not walks:
            if can_strike(state, self._who, foe, weapon):
                yield None
        elif figure and self.routes:
            yield from (self.routes.ends(walks) & self.routes.vantage(figure, weapon)).squares()

    def _pool(self, weapon: Weapon, foe: str) -> DicePool:
        pool = self._weigher.pool(self._who, weapon.talent)
        assert pool is not None
        if not weapon.ranged or weapon.radius is not None:
            return pool
        size = pools.target_size_dice(self._state.characters[foe].sheet.size)
        return pool._replace(dice=pool.dice + size)

    def _weighed(
        self, foe: str, weapon: Weapon, walks: int, square: Square | None, rested: bool
    ) -> Opening:
        state, pool, target = self._state, self._pool(weapon, foe), self._figures[foe]
        side: Direction = "front"
        terrain, difficulty = pool.terrain, pools.BLOW_DIFFICULTY
        if state.scene.map and self._figure and target:
            figure = self._figure.at(square) if square else self._figure
            side = direction(target, state.scene.map.figures[foe].facing, figure)
            terrain = state.scene.map.grid.ground.terrain(figure) if square else terrain
            if is_shot(weapon):
                apart = distance(figure, target, diagonal(state))
                difficulty = pools.RANGE_DIFFICULTY[range_at(state, weapon, apart) or "long"]
        reload = (weapon.reload or 0) if weapon.name in self._character.unloaded else 0
        lost = (0 if rested else pool.reserve) + walks + reload + terrain
        blow = blow_on(foe, self._character.sheet, weapon, state.characters[foe].sheet, side)
        damage = self._weigher.damage(self._who, pool, lost, difficulty, blow.strength, foe)
        worth = damage.boxes / self._weigher.left(foe) * (_OVERKILL if self._is_doomed(foe) else 1)
        if worth and weapon.radius is not None:
            worth *= self._foes_caught(foe, weapon.radius)
        return Opening(
            foe, weapon, walks, square, side, damage, worth, bool(blow.shield or terrain)
        )

    def _foes_caught(self, foe: str, radius: int) -> int:
        """None at all if the area would catch anyone else."""
        state, aim = self._state, aim_point(self._state, self._who, foe)
        people = set(caught(state, self._who, aim, radius)) if aim else {foe}
        return len(people) if people.issubset(foes_of(state, self._who)) else 0
