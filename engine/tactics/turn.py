"""What one figure does next on its turn."""

from collections.abc import Sequence
from functools import partial

from engine.model import commands as cmd
from engine.model.sheet import Tactic, Weapon
from engine.model.state import State
from engine.queries.map import footprint, with_figure_on
from engine.queries.map_walks import way_towards
from engine.queries.marks import hazards
from engine.queries.striking import arms_of, can_strike, has_shots, is_shot, plays_by_questions
from engine.rules.geometry.area import NOWHERE
from engine.rules.geometry.squares import Square
from engine.tactics.move import MovePart
from engine.tactics.openings import Opening, Openings
from engine.tactics.weighing import BREATHER_GAIN, Weigher


class Tactician:
    """Chooses for one figure, in one state."""

    def __init__(
        self,
        state: State,
        who: str,
        foes: Sequence[str],
        weigher: Weigher,
        *,
        ordered: bool = False,
    ) -> None:
        """Someone `ordered` against those foes neither holds back nor catches their breath."""
        self._state, self._who, self._weigher, self._ordered = state, who, weigher, ordered
        self._character = character = state.characters[who]
        self._fresh = state.fight is None or who not in state.fight.acted
        arms = [weapon for weapon in arms_of(character.sheet) if has_shots(character, weapon)]
        self._arms = [weapon for weapon in arms if weapon.name] or arms
        tactic = character.sheet.tactic
        self._tactic = self._usual() if not tactic or (ordered and tactic == "hold") else tactic
        if self._tactic == "shoot" and not any(map(is_shot, self._arms)):
            self._tactic = "charge"
        self._openings = Openings(state, who, self._tactic, foes, weigher)
        marked = hazards(state, who)
        self._on_a_mark = bool(marked and (f := footprint(state, who)) and f.area & marked)

    def way_of(self, part: MovePart) -> tuple[Square, ...]:
        """Every square that its walks go through."""
        walks = any(isinstance(command, cmd.Walk) for command in part.commands)
        routes = self._openings.routes if walks else None
        return routes.squares_of(part.commands) if routes else ()

    def part(self) -> MovePart:
        """Its walks, or else one reload, attack or breather. With no command, why it passes."""
        if not self._weigher.attacks_left(self._who):
            return self._after_attacks()
        if not self._openings.foes:
            return self._rest() or MovePart(self._who, "unopposed")
        if plays_by_questions(self._state, self._who, "attack"):
            return self._question()
        wanted = self._tactic == "shoot"
        usual = [weapon for weapon in self._arms if is_shot(weapon) == wanted]
        if self._tactic in ("hunt", "hold") or len(usual) in (0, len(self._arms)):
            return self._with(self._arms)
        if self._cornered and (part := self._strike([w for w in self._arms if not is_shot(w)])):
            return part
        part = self._with(usual)
        return self._with(self._arms) if part.deed in ("stuck", "harmless") else part

    def _usual(self) -> Tactic:
        """It shoots if its best weapon is ranged."""
        shots = [is_shot(weapon) for weapon in self._arms]
        if any(shots) and not all(shots):
            shots = [is_shot(max(self._arms, key=partial(self._weigher.force, self._who)))]
        return "shoot" if any(shots) else "charge"

    def _with(self, arms: Sequence[Weapon]) -> MovePart:
        part = self._strike(arms) or self._prepare(arms) or self._advance(arms)
        return part if part.commands else self._rest() or part

    # Attacking

    def _strike(self, arms: Sequence[Weapon]) -> MovePart | None:
        """The best attack within reach, unless a breather would more than treble it."""
        unloaded, openings = self._character.unloaded, self._openings
        arms = [w for w in arms if w.name not in unloaded or (w.reload or 0) <= 1]
        rested, leave = self._may_rest and not self._burning, bool(self._way_out)
        dice = openings.dice(arms)
        if (left := dice - self._character.action_reserve) <= 0:
            return None
        if self._tactic == "shoot" and not (self._fresh or leave) and openings.in_line(arms):
            opening = openings.best(arms, rested=False, most_walks=0)  # It keeps its distance.
        elif rested and self._is_overdue(dice):
            # A foe who is farther than its last dice will carry it only means a breather.
            opening = openings.best(arms, rested=True, leave=leave, most_walks=left - 1)
        else:
            opening = openings.best(arms, rested=rested, leave=leave)
        if opening is None and leave and not self._burning:
            opening = openings.best(arms, rested=rested, most_walks=0)
        if opening and rested and self._character.action_reserve:
            boxes, opening = opening.damage.boxes, openings.tired(opening)
            if BREATHER_GAIN * opening.damage.boxes < boxes:
                return self._rest()
        return opening and self._begin(opening)

    def _begin(self, opening: Opening) -> MovePart:
        who, foe, weapon = self._who, opening.foe, opening.weapon
        commands: Sequence[cmd.Command] = [self._attack(foe, weapon)]
        if opening.square and self._openings.routes:
            commands = self._openings.routes.to(opening.square, opening.walks)
        elif weapon.name in self._character.unloaded:
            return self._reload(weapon)
        self._weigher.plan(foe, opening.damage.first)
        victim = self._state.characters[foe].sheet
        unshielded = victim.shield > 0 and opening.side not in (victim.shield_side, "front")
        shot, damage = is_shot(weapon), opening.damage.first
        return MovePart(who, "strike", tuple(commands), foe, shot, unshielded, damage)

    def _attack(self, foe: str, weapon: Weapon) -> cmd.Attack:
        """The first weapon goes without saying."""
        if not weapon.name:
            return cmd.Attack(who=self._who, targets=(foe,), talent=weapon.talent)
        name = None if weapon is self._character.sheet.weapons[0] else weapon.name
        return cmd.Attack(who=self._who, targets=(foe,), weapon=name)

    def _question(self) -> MovePart:
        """One a turn. A yes costs the foe the asker's power, and a "no, and" the reverse."""
        state, who, foe = self._state, self._who, self._openings.first_choice()
        if not self._fresh:
            return MovePart(who, "done")
        commands: list[cmd.Command] = []
        if not can_strike(state, who, foe, None) and self._tactic != "hold":
            way = way_towards(state, who, foe)
            marked = hazards(state, who)
            if way and way.halves and not any(step.square in marked for step in way.steps()[1:]):
                commands.append(cmd.Walk(who=who, square=way.square))
                state = with_figure_on(state, who, way.square)
        if not can_strike(state, who, foe, None):
            return MovePart(who, "advance" if commands else "stuck", tuple(commands), foe)
        win, risk = (max(1, state.characters[each].sheet.power) for each in (who, foe))
        commands.append(cmd.Ask(who=who, target=foe, win=win, risk=risk))
        return MovePart(who, "strike", tuple(commands), foe)

    # With no attack to make

    def _after_attacks(self) -> MovePart:
        """With its attacks all made, it still leaves a mark that hurts, and reloads."""
        if self._burning:
            return MovePart(self._who, "withdraw", tuple(self._way_out))
        empty = next((w for w in self._arms if w.name in self._character.unloaded), None)
        return self._reload(empty) if empty else MovePart(self._who, "spent")

    def _prepare(self, arms: Sequence[Weapon]) -> MovePart | None:
        """Getting out of harm's way, a breather that is overdue, or a reload."""
        if self._may_rest and not self._burning and self._is_overdue(self._openings.dice(arms)):
            return self._rest()
        if self._way_out:
            return MovePart(self._who, "withdraw", tuple(self._way_out))
        empty = next((w for w in arms if w.name in self._character.unloaded), None)
        return self._reload(empty) if empty else None

    def _advance(self, arms: Sequence[Weapon]) -> MovePart:
        """Towards the nearest foe that it can hurt, once a turn and as far as its dice go."""
        state, who, openings = self._state, self._who, self._openings
        has_other_arms = len(arms) < len(self._arms)
        if not (self._fresh or self._ordered or has_other_arms):
            return MovePart(who, "done")
        pairs = [(foe, w) for foe in openings.foes for w in arms if openings.can_hurt(foe, w)]
        if not pairs:
            return MovePart(who, "harmless")
        goal, routes = NOWHERE, openings.routes
        for foe, weapon in pairs:
            if routes and (figure := footprint(state, foe)):
                goal |= routes.vantage(figure, weapon, near=True)
        if not (routes and goal):
            return MovePart(who, "hold" if self._tactic == "hold" and self._fresh else "done")
        commands = routes.towards(
            goal, max(1, self._openings.dice(arms) - self._character.action_reserve)
        )
        if commands is None:
            return MovePart(who, "stuck")
        if not commands and routes.start in goal:
            return MovePart(who, "done")
        if not commands:
            return MovePart(who, "wait" if routes.is_crowded_out(goal) else "stuck")
        if not (self._fresh or self._ordered):
            return MovePart(who, "done")
        return MovePart(who, "advance", tuple(commands), pairs[0][0])

    def _reload(self, weapon: Weapon) -> MovePart:
        name = weapon.name if self._character.unloaded[1:] else None
        return MovePart(self._who, "reload", (cmd.Reload(who=self._who, weapon=name),))

    def _rest(self) -> MovePart | None:
        return (
            MovePart(self._who, "breathe", (cmd.Breathe(who=self._who),))
            if self._may_rest
            else None
        )

    # How it stands

    def _is_overdue(self, dice: int) -> bool:
        """Whether the reserve takes half of so many dice."""
        return 2 * self._character.action_reserve >= max(1, dice)

    @property
    def _may_rest(self) -> bool:
        tired = self._character.action_reserve or self._character.reaction_reserve
        return bool(tired and self._fresh and not self._ordered)

    @property
    def _threatened(self) -> bool:
        return self._tactic == "shoot" and self._openings.engaged

    @property
    def _way_out(self) -> Sequence[cmd.Command]:
        routes = self._openings.routes if self._on_a_mark or self._threatened else None
        return routes.way_out if routes else ()

    @property
    def _burning(self) -> bool:
        """On a mark that hurts, and able to leave it."""
        return self._on_a_mark and bool(self._way_out)

    @property
    def _cornered(self) -> bool:
        return self._threatened and not self._way_out
