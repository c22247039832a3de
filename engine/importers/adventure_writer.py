"""A campaign's scenes as an adventure's file, which reads back to the same scenes."""

from collections.abc import Iterator, Mapping, Sequence

from attrs import asdict, evolve

from engine.base.refusal import Impossible, Refusal
from engine.base.text import match_key
from engine.importers.roster_toml import toml_text
from engine.model.clock import Clock
from engine.model.lineup import Member, PreparedScene
from engine.model.map import Mark
from engine.model.sheet import Sheet
from engine.model.state import State
from engine.queries.marks import is_walled_up
from engine.queries.scenes import as_prepared
from engine.sheets.consistency import with_untrained_talents
from engine.sheets.faults import Fault, SheetFault, refusal
from engine.sheets.toml import assignment, inline
from engine.sheets.write import sheet_as_text


def adventure_text(state: State, names: Sequence[str] = ()) -> str:
    """The scenes of these names, or else all that have one and the clocks, with their sheets."""
    named = {match_key(name): name for name in state.scenes if name}
    for name in names:
        if match_key(name) not in named:
            raise Refusal(Impossible.NO_SUCH_SCENE, scene=name, known=list(named.values()))
    if not named:
        raise refusal([Fault(SheetFault.NO_SCENES)])
    chosen = dict.fromkeys(map(match_key, names)) or named
    scenes = [_without_players(state, as_prepared(state, named[key])) for key in chosen]
    needed = {member.sheet for scene in scenes for member in scene.members}
    sheets = toml_text(each.sheet for each in state.sheets if each.id in needed)
    clocks = () if names else state.clocks.values()
    tables = [*map(_clock, clocks), *(_scene(scene, state) for scene in scenes)]
    texts = ("".join(f"{line}\n" for line in table) for table in tables)
    return "\n".join(filter(None, (sheets, *texts)))


def _clock(clock: Clock) -> Iterator[str]:
    yield "[[clock]]"
    yield from (assignment(key, value) for key, value in _given(asdict(clock)).items())


def _without_players(state: State, scene: PreparedScene) -> PreparedScene:
    """A copy of a player's character would bring their sheet along."""
    members = (each for each in scene.members if not state.characters[each.sheet].sheet.player)
    return evolve(scene, members=tuple(members))


def _scene(scene: PreparedScene, state: State) -> Iterator[str]:
    grid = scene.grid
    title = grid.title if grid and grid.title != scene.name else ""
    # The entrance may have been walled up since. Visitors then arrive beside it.
    entrance = grid.ground.nearest_floor(scene.entrance) if grid and scene.entrance else None
    plain = {
        "name": scene.name,
        "text": scene.text,
        "title": title,
        "fog": scene.fog,
        "entrance": entrance,
        "face": entrance and scene.facing,
    }
    yield "[[scene]]"
    yield from (assignment(key, value) for key, value in _given(plain).items())
    if grid:
        yield from ('map = """', *grid.rows, '"""')
    lists: dict[str, list[Mapping[str, object]]] = {
        "figures": [_figure(member, state) for member in scene.members],
        "marks": [_mark(mark) for mark in scene.marks if grid and not is_walled_up(mark, grid)],
        "notes": [{"at": label.at, "text": label.text} for label in (grid.labels if grid else ())],
    }
    for key, tables in lists.items():
        if tables:
            yield from (f"{key} = [", *(f"  {inline(_given(table))}," for table in tables), "]")


def _figure(member: Member, state: State) -> Mapping[str, object]:
    return {
        "sheet": state.name(member.sheet),
        "copy": member.copies == 1 or member.copies,
        "at": member.at,
        "face": member.face != "north" and member.face,
        "side": member.side,
        "tactic": member.tactic,
        "group": member.group == "" or member.group,
        "waiting": member.waiting,
        "hidden": member.hidden,
        "set": member.own and _changes(state.characters[member.sheet].sheet, member.own),
    }


def _changes(model: Sheet, own: Sheet) -> dict[str, str]:
    before = sheet_as_text(evolve(model, name=""))
    after = sheet_as_text(with_untrained_talents(own))
    return {key: text for key, text in after.items() if text != before[key]}


def _mark(mark: Mark) -> Mapping[str, object]:
    return {
        "name": mark.name,
        "at": ":".join(map(str, mark.corners)),
        "radius": mark.radius,
        "hurt": mark.hurt,
        "for": mark.sequences,
        "once": mark.once,
        "hidden": mark.hidden,
    }


def _given(table: Mapping[str, object]) -> dict[str, object]:
    """Without what is at its default, and with squares by name."""
    return {
        key: value if isinstance(value, int | dict) else str(value)
        for key, value in table.items()
        if value
    }
