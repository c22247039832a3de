"""The list of scenes and of prepared line-ups, and all that can be done with each."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from engine.base.paths import typed_path
from engine.base.refusal import Impossible, Refusal
from engine.base.replacing import replace_files
from engine.importers.adventure_writer import adventure_text
from engine.language.kinds import Name
from engine.language.tokens import Word
from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.scene import Scene
from engine.model.state import State
from engine.queries.scenes import as_prepared
from engine.session.gm import GmSession
from engine.storage.campaign import is_campaign
from engine.storage.disk import refusing
from engine.storage.faults import FileFault
from presentation.adventure import members_text, scene_holds
from presentation.base.i18n import _, pgettext
from presentation.base.spans import dotted, listed
from presentation.forms.prefill import prefill
from tui.dialogs.ask import TextQuestion
from tui.dialogs.dialog import Dialog, Hint
from tui.dialogs.picker import Item, Picker
from tui.keys import Press
from tui.panes.elsewhere import scene_name, scene_news


class TableHooks(NamedTuple):
    """What the list needs of the table."""

    open: Callable[[Dialog], object]
    play: Callable[..., object]
    """Plays commands, which one undo takes back."""
    begin: Callable[..., object]
    """Opens a verb's form, with values by field name."""
    say: Callable[[str], object]


def scene_items(state: State, go: Callable[[str], object]) -> list[Item]:
    """The other scenes, the one last left first, so that Enter goes back to it."""
    names = dict.fromkeys([*reversed(state.visited), *state.elsewhere])
    scenes = (state.elsewhere[name] for name in names if name in state.elsewhere)
    return [Item(scene_name(s), scene_news(state, s), partial(go, s.name)) for s in scenes]


class SceneList(Picker):
    """Enter goes to a scene, and → opens its menu."""

    def __init__(self, session: GmSession, table: TableHooks) -> None:
        self._session, self._table = session, table
        state = self._state = session.timeline.state
        scenes = _listed(state)
        items = [*map(self._scene_item, scenes), *map(self._lineup_item, state.prepared)]
        subjects: list[Scene | str] = [*scenes, *state.prepared]
        self._subjects = dict(zip(map(id, items), subjects, strict=True))
        super().__init__(_("Scenes"), [*items, *self._other_items()])
        self._at = scenes.index(_likeliest(state, scenes)) if scenes else len(items)

    def hints(self) -> list[Hint]:
        match self._subject():
            case Scene():
                enter, more = _("Go there"), _("Bring the party, copy, close…")
            case str():
                enter, more = _("Reopen"), _("Launch, delete…")
            case None:
                return super().hints()
        return [Hint("enter", enter), Hint("right", more, "→")]

    def press(self, press: Press) -> None:
        match press.key, self._subject():
            case "right", Scene() as scene:
                self._table.open(self._scene_menu(scene))
            case "right", str(title):
                self._table.open(self._lineup_menu(title))
            case _:
                super().press(press)

    def _subject(self) -> Scene | str | None:
        """The scene under the cursor, or the line-up's title."""
        found = self._found()
        return self._subjects.get(id(found[self._at])) if found else None

    # The rows

    def _scene_item(self, scene: Scene) -> Item:
        state = self._state
        holds = scene_holds(as_prepared(state, scene.name), state.name)
        if _holds_players(state, scene):
            status = _("party here")
            holds = dotted(scene_news(state, scene), holds if scene.map else "")
        else:
            status = _("visited") if scene.entered else _("not yet") if scene.name else ""
        name = f"{scene_name(scene)} ●" if scene is state.scene else scene_name(scene)
        return Item(name, holds, partial(self._go, scene.name), status)

    def _lineup_item(self, title: str) -> Item:
        members = members_text(self._state.prepared[title].members, self._state.name)
        return Item(title, members, partial(self._reopen, title), _("line-up"))

    def _other_items(self) -> list[Item]:
        begin = self._table.begin
        question = _("What is it called? It has its own line-up, fight and map.")
        new = partial(self._ask_name, _("New scene"), question, self._go)
        items = [
            Item(_("New scene"), _("A place to prepare, or for a party that splits"), new),
            Item(_("Import"), _("An adventure, from a file"), partial(begin, VERBS["import"])),
        ]
        if self._state.elsewhere:
            send = partial(begin, VERBS["send"])
            items += [
                Item(_("Export"), _("All the scenes, as an adventure"), self._ask_for_file),
                Item(_("Send"), _("Move people from one scene to another"), send),
            ]
        return items

    # A scene's menu

    def _scene_menu(self, scene: Scene) -> Picker:
        name, state = scene.name, self._state
        party = [who for who in _party(state) if who not in scene.lineup]
        fighting = any(state.within(state.characters[who].scene).is_fighting(who) for who in party)
        who = dotted(
            _("They leave their fight") if fighting else "", listed(map(state.name, party))
        )

        def copy(new: str) -> None:
            self._table.play(cmd.GoToScene(name=new, like=name))

        def rename(new: str) -> None:
            self._table.play(cmd.RenameScene(scene=name, name=new))

        bring = Item(_("Bring the party"), who, partial(self._bring, party, name))
        items = [bring] if party else []
        ask = partial(self._ask_name, _("Copy"), _("What is the copy called?"), copy)
        items.append(Item(_("Copy"), _("Its map and its standing NPCs, unhurt"), ask))
        if name:
            ask = partial(self._ask_name, _("Rename"), _("What is it called now?"), rename, name)
            export, close = partial(self._ask_for_file, name), cmd.Close(scene=name)
            items += [
                Item(_("Rename"), "", ask),
                Item(_("Export"), _("This scene alone, as an adventure"), export),
                Item(
                    _("Close the scene"),
                    _("Remove it, and all it holds"),
                    partial(self._table.play, close),
                ),
            ]
        return Picker(scene_name(scene), items)

    def _bring(self, party: Sequence[str], name: str) -> None:
        follow = [] if name == self._state.current else [cmd.GoToScene(name=name)]
        self._table.play(cmd.Send(people=tuple(party), to=name), *follow)

    def _go(self, name: str) -> None:
        if name != self._state.current:
            self._table.play(cmd.GoToScene(name=name))

    def _ask_for_file(self, *names: str) -> None:
        campaign = self._session.campaign.path

        def save(typed: str) -> None:
            path = campaign.parent / typed_path(
                typed if typed.endswith(".toml") else f"{typed}.toml"
            )
            write = partial(self._write, path, adventure_text(self._session.timeline.state, names))
            with refusing(path, writing=True):
                taken = path.exists()
            if taken and is_campaign(path):
                raise Refusal(FileFault.FILE_EXISTS, path=path)
            if taken:
                keep = Item(
                    _("Keep it"), _("Choose another name"), partial(self._ask_for_file, *names)
                )
                title = _("{name} already exists").format(name=path.name)
                self._table.open(Picker(title, [keep, Item(_("Replace"), "", write)]))
            else:
                write()

        question = _("Which file? It goes beside the campaign, and holds no player's character.")
        suggested = f"{campaign.stem}-{pgettext('file name', 'adventure')}.toml"
        self._ask(_("Export"), question, save, suggested)

    def _write(self, path: Path, text: str) -> None:
        replace_files({path: text.encode()})
        self._table.say(_("Saved as {path}").format(path=path.absolute()))

    # A prepared line-up's menu

    def _lineup_menu(self, title: str) -> Picker:
        launch, discard = cmd.Launch(title=title), cmd.Discard(title=title)
        items = [
            Item(
                _("Launch it"),
                _("Add it here, and start the fight"),
                partial(self._table.play, launch),
            ),
            Item(_("Reopen"), _("Change who is in it"), partial(self._reopen, title)),
            Item(_("Delete"), "", partial(self._table.play, discard)),
        ]
        return Picker(title, items)

    def _reopen(self, title: str) -> None:
        """The form of `prepare`, as it was last filled in under this title."""
        session = self._session
        steps = reversed(session.timeline.steps)
        step = next((s for s in steps if any(_prepares(event, title) for event in s.events)), None)
        if step is None:
            raise Refusal(Impossible.STALE)
        verb, values = prefill(session, step, session.scope()) or (VERBS["prepare"], {})
        self._table.begin(verb, **{**values, "title": title})

    def _ask_name(
        self, title: str, question: str, use: Callable[[str], object], text: str = ""
    ) -> None:
        """It is read as the prompt would read it."""

        def take(typed: str) -> None:
            use(Name().read_one(Word(typed), self._session.scope()))

        self._ask(title, question, take, text)

    def _ask(self, title: str, question: str, use: Callable[[str], object], text: str = "") -> None:
        self._table.open(TextQuestion(title, question, use, text))


def _prepares(event: ev.Event, title: str) -> bool:
    return isinstance(event, ev.Prepared) and event.title == title


def _holds_players(state: State, scene: Scene) -> bool:
    return any(state.characters[who].sheet.player for who in scene.lineup)


def _listed(state: State) -> list[Scene]:
    """The first scene has no name and cannot be closed, so it is left out once it holds nothing."""
    if not state.elsewhere:
        return []
    scenes = state.scenes.values()
    return [s for s in scenes if s is state.scene or s.name or s.lineup or s.map or s.text]


def _likeliest(state: State, scenes: Sequence[Scene]) -> Scene:
    """A fight just left, the place being prepared, the party just left, or the next to come."""
    left = [scene for name in state.visited for scene in scenes if scene.name == name]
    left = [scene for scene in left if scene is not state.scene][-1:]
    fighting = [scene for scene in left if scene.fight]
    prepared = [state.scene] if state.current and not state.scene.entered else []
    in_play = [scene for scene in left if _holds_players(state, scene)]
    others = [scene for scene in scenes if scene is not state.scene]
    to_come = [scene for scene in others if scene.name and not scene.entered]
    return [*fighting, *prepared, *in_play, *to_come, *left, *others, state.scene][0]


def _party(state: State) -> list[str]:
    """The living players' characters who are lined up, with their allies; or else all of them."""
    living = [each for each in state.characters.values() if not (each.dead or each.archived)]
    lined_up = [each for each in living if each.id in state.scenes[each.scene].lineup]
    players = [each for each in lined_up if each.sheet.player]
    if not players:
        return [each.id for each in living if each.sheet.player]
    beside = {(each.scene, each.side_key) for each in players}
    allies = (c for c in lined_up if (c.scene, c.side_key) in beside and not c.waiting)
    return list(dict.fromkeys(each.id for each in (*players, *allies)))
