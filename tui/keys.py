"""The screens' keys, each under the id by which the config file remaps it.

Letters, arrows and function keys only: they survive SSH, tmux and an AZERTY keyboard.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from engine.base.memo import Memo
from presentation.base.i18n import N_, _, spoken


class Binding(NamedTuple):
    keys: str
    """Separated by commas. The first is the one shown."""
    label: str
    summary: str = ""
    """With one, the action is listed in the palette."""
    keywords: str = ""
    """Other words by which the palette finds it."""


class Press(NamedTuple):
    """One key going down. `key` is the letter itself, if it is one, or Textual's name for it."""

    key: str
    letter: str = ""


KEYS: Mapping[str, Binding] = {
    "play_move": Binding("space,f5", N_("Go")),
    "change_move": Binding(";,f6", N_("Change the move")),
    "attack": Binding("a", N_("Attack")),
    "react": Binding("r", N_("React")),
    "test": Binding("t", N_("Test")),
    "again": Binding("A", N_("Attack again")),
    "riposte": Binding("D", N_("Riposte")),
    "unmask": Binding(".", N_("Reveal or unmask")),
    "all_answer": Binding("y", N_("All answer")),
    "answer": Binding("Y", N_("Answer the call")),
    "call": Binding("C", N_("Call")),
    "ask": Binding("q", N_("Question")),
    "fold": Binding("Q", N_("Fold")),
    "tempt": Binding("T", N_("Tempt")),
    "defend": Binding("d", N_("Defend")),
    "spend": Binding("s", N_("Spend")),
    "ok": Binding("enter", N_("Settle")),
    "breathe": Binding("b", N_("Breathe")),
    "walk": Binding("w", N_("Walk")),
    "stance": Binding("z", N_("Stance")),
    "feat": Binding("g", N_("Feat")),
    "reload": Binding("W", N_("Reload")),
    "next": Binding("n", N_("Next")),
    "undo": Binding("u,ctrl+z", N_("Undo")),
    "redo": Binding("U,ctrl+y", N_("Redo")),
    "hurt": Binding("h", N_("Hurt")),
    "heal": Binding("H", N_("Heal")),
    "yield": Binding("-,f8", N_("Surrender")),
    "state": Binding("x", N_("State")),
    "tick": Binding("+,f9", N_("Tick")),
    "note": Binding("j", N_("Public note")),
    "secret": Binding("J", N_("Secret note")),
    "new": Binding("c", N_("Create")),
    "set": Binding("e", N_("Edit")),
    "stock": Binding("m", N_("Bestiary")),
    "import": Binding("i", N_("Import")),
    "add": Binding("l", N_("Line up")),
    "group": Binding("G", N_("Group")),
    "fight": Binding("f", N_("Fight")),
    "end": Binding("F", N_("End fight")),
    "prepare": Binding("P", N_("Prepare a fight")),
    "launch": Binding("L", N_("Launch it")),
    "session": Binding("S", N_("New session")),
    "forecast": Binding(
        "o", N_("Forecast"), N_("Play this line-up many times, to see who is likely to win.")
    ),
    "replay": Binding("R", N_("Replay"), N_("Step through the log, read-only.")),
    "scenes": Binding(
        "Z",
        N_("Scenes"),
        N_("Go to another scene, bring the party there, or make one."),
        N_("adventure, place, split party"),
    ),
    "page": Binding(
        "!,f4",
        N_("Scene's page"),
        N_("Read and write what is prepared here: the text, the notes, who is present."),
        N_("cue, clue, description, morale"),
    ),
    "game": Binding("E", N_("Which game"), N_("Show Cadwallon, Wastburg, or both.")),
    "share": Binding(
        "N", N_("Share"), N_("Let the players join from their phones."), N_("QR code, link, server")
    ),
    "export": Binding(
        "X",
        N_("Export"),
        N_("Write the journal to a file or the clipboard."),
        N_("story, forum, Discord"),
    ),
    "log": Binding(
        "tab",
        N_("Mend a step"),
        N_("Amend or strike a past step, or insert one that was forgotten."),
        N_("forgot, forgotten, insert, mistake, fix"),
    ),
    "prompt": Binding(":", N_("Type")),
    "palette": Binding("p,ctrl+p", N_("All commands")),
    "switch": Binding(
        "tab", N_("Switch"), N_("Play another of your characters."), N_("dog, companion, hireling")
    ),
    # The map. The keys within each of its modes are in that mode's footer.
    "close_in": Binding(
        "I", N_("Close in"), N_("Walk up to a foe, and strike."), N_("charge, approach, melee")
    ),
    "area": Binding(
        "*,f7", N_("Area"), N_("Aim at a square, and see who is caught."), N_("blast, bomb, spell")
    ),
    "put": Binding("O", N_("Lay out"), N_("Place figures, add foes and pin marks, with a cursor.")),
    "paint": Binding(
        "B", N_("Draw"), N_("Draw on the map, with a cursor and a brush."), N_("room, wall, editor")
    ),
    "look": Binding("O", N_("Look around"), N_("Move a cursor over the map.")),
    # In the list for mending
    "amend": Binding("enter", N_("Amend")),
    "insert": Binding("+,insert", N_("Insert")),
    "strike": Binding("x,delete", N_("Strike")),
    "undone": Binding("v", N_("Show undone")),
    # The replay
    "step_on": Binding("right", N_("Next step")),
    "step_back": Binding("left", N_("Previous step")),
    "turn_on": Binding("t", N_("Next turn")),
    "turn_back": Binding("T", N_("Previous turn")),
    "sequence_on": Binding("e", N_("Next sequence")),
    "sequence_back": Binding("E", N_("Previous sequence")),
    "fight_on": Binding("f", N_("Next fight")),
    "fight_back": Binding("F", N_("Previous fight")),
    "scene_on": Binding("l", N_("Next change of scene")),
    "scene_back": Binding("L", N_("Previous change of scene")),
    "session_on": Binding("s", N_("Next session")),
    "session_back": Binding("S", N_("Previous session")),
    "first": Binding("home", N_("Start")),
    "last": Binding("end", N_("End")),
    "go": Binding("g", N_("Go to")),
    "play": Binding("space", N_("Play")),
    "faster": Binding("+,=", N_("Faster")),
    "slower": Binding("-", N_("Slower")),
    "search": Binding("/", N_("Search")),
    "match_on": Binding("n", N_("Next match")),
    "match_back": Binding("N", N_("Previous match")),
    "filter": Binding("c", N_("Filter")),
    "fork": Binding("w", N_("What if")),
    # Anywhere
    "up": Binding("up", N_("Select above")),
    "down": Binding("down", N_("Select below")),
    "page_up": Binding("pageup", N_("Log up")),
    "page_down": Binding("pagedown", N_("Log down")),
    "sheet": Binding("v", N_("View sheet"), N_("Read the selected sheet in full.")),
    "swap": Binding("M", N_("Map"), N_("Show the map, or the reserves and wounds in its place.")),
    "unfold": Binding("V,right", N_("Unfold"), N_("Show or hide each member of a group.")),
    "fold_up": Binding("left", N_("Fold up")),
    "back": Binding("escape", N_("Back")),
    "rules": Binding("k,f2", N_("Rules"), N_("The rules in brief.")),
    "panes": Binding("K,f3", N_("Panes")),
    "help": Binding("?,f1", N_("Help"), N_("The keys, the panes and the commands.")),
    "quit": Binding("ctrl+q", N_("Quit"), N_("Leave. Every step is already saved.")),
}

_OTHER_IDS = {"go": "play_move", "unmask": None, "amend": None, "insert": None, "strike": None}
"""For the verbs whose name is the id of a key that does something else."""

_SHOWN = {
    "enter": N_("Enter"),
    "escape": N_("Esc"),
    "space": N_("Space"),
    "tab": N_("Tab"),
    "delete": N_("Del"),
    "home": N_("Home"),
    "end": N_("End"),
    "pageup": N_("PgUp"),
    "pagedown": N_("PgDn"),
}
_SIGNS = {"up": "↑", "down": "↓", "left": "←", "right": "→"} | {
    f"f{n}": f"F{n}" for n in range(1, 13)
}


def key_of(verb: str) -> str | None:
    """The id of the key that plays a verb or opens its form. It is usually the verb's name."""
    return _OTHER_IDS.get(verb, verb if verb in KEYS else None)


def shown(key: str) -> str:
    return _(_SHOWN[key]) if key in _SHOWN else _SIGNS.get(key, key)


class Keymap:
    declared = KEYS

    def __init__(self, remapped: Mapping[str, str]) -> None:
        self._remapped, self._bracketed = remapped, Memo[dict[str, str]]()
        taken = {key for keys in remapped.values() for key in _split(keys)}
        self._keys = {
            id: sorted(_split(binding.keys), key=taken.__contains__) for id, binding in KEYS.items()
        } | {id: _split(keys) for id, keys in remapped.items()}

    def __contains__(self, id: str) -> bool:
        return id in self.declared

    def keys(self, id: str) -> list[str]:
        """The first is the one shown. A default that the user gave to another comes last."""
        return self._keys[id]

    def label(self, id: str) -> str:
        return _(self.declared[id].label)

    def shown(self, id: str) -> str:
        return shown(self.keys(id)[0])

    def bracketed(self) -> dict[str, str]:
        """Each key as a sentence shows it, where a bare letter would not stand out."""
        return self._bracketed.get(spoken(), lambda: {id: f"[{self.shown(id)}]" for id in KEYS})

    def is_chosen(self, key: str, ids: Iterable[str]) -> bool:
        """Whether the user gave that key to one of these."""
        return self.find(key, ids) in self._remapped

    def find(self, key: str, ids: Iterable[str]) -> str | None:
        """The user's choices come first, so that they can take a key that was in use."""
        found = [id for id in ids if key in self.keys(id)]
        return min(found, key=lambda id: id not in self._remapped, default=None)


def _split(keys: str) -> list[str]:
    return [key.strip() for key in keys.split(",")]
