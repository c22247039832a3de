"""The screens' keys, each under the id by which the config file remaps it.

Letters, arrows and function keys only: they survive SSH, tmux and an AZERTY keyboard.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from presentation.base.i18n import N_, _


class Key(NamedTuple):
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


# Where an id is a verb's name, the key plays that verb or opens its form.
KEYS: Mapping[str, Key] = {
    "attack": Key("a", N_("Attack")),
    "react": Key("r", N_("React")),
    "test": Key("t", N_("Test")),
    "ask": Key("q", N_("Question")),
    "defend": Key("d", N_("Defend")),
    "spend": Key("s", N_("Spend")),
    "ok": Key("enter", N_("Settle")),
    "breathe": Key("b", N_("Breathe")),
    "walk": Key("w", N_("Walk")),
    "stance": Key("z", N_("Stance")),
    "next": Key("n", N_("Next")),
    "undo": Key("u,ctrl+z", N_("Undo")),
    "redo": Key("U,ctrl+y", N_("Redo")),
    "hurt": Key("h", N_("Hurt")),
    "heal": Key("H", N_("Heal")),
    "state": Key("x", N_("State")),
    "note": Key("j", N_("Public note")),
    "secret": Key("J", N_("Secret note")),
    "new": Key("c", N_("Create")),
    "set": Key("e", N_("Edit")),
    "stock": Key("m", N_("Bestiary")),
    "import": Key("i", N_("Import")),
    "add": Key("l", N_("Line up")),
    "fight": Key("f", N_("Fight")),
    "end": Key("F", N_("End fight")),
    "prepare": Key("P", N_("Prepare a fight")),
    "launch": Key("L", N_("Launch it")),
    "session": Key("S", N_("New session")),
    "forecast": Key(
        "o", N_("Forecast"), N_("Play this line-up many times, to see who is likely to win.")
    ),
    "replay": Key("R", N_("Replay"), N_("Step through the log, read-only.")),
    "scenes": Key("Z", N_("Scenes"), N_("Go to another scene, or make one."), N_("split party")),
    "game": Key("E", N_("Which game"), N_("Show Cadwallon, Wastburg, or both.")),
    "share": Key(
        "N", N_("Share"), N_("Let the players join from their phones."), N_("QR code, link, server")
    ),
    "export": Key(
        "X",
        N_("Export"),
        N_("Write the journal to a file or the clipboard."),
        N_("story, forum, Discord"),
    ),
    "log": Key("tab", N_("Mend a step")),
    "prompt": Key(":", N_("Type")),
    "palette": Key("p,ctrl+p", N_("All commands")),
    # While a step is picked in the log
    "amend": Key("enter,e", N_("Amend")),
    "strike": Key("x,delete", N_("Strike")),
    "undone": Key("v", N_("Show undone")),
    # The replay
    "step_on": Key("right", N_("Next step")),
    "step_back": Key("left", N_("Previous step")),
    "turn_on": Key("t", N_("Next turn")),
    "turn_back": Key("T", N_("Previous turn")),
    "sequence_on": Key("e", N_("Next sequence")),
    "sequence_back": Key("E", N_("Previous sequence")),
    "fight_on": Key("f", N_("Next fight")),
    "fight_back": Key("F", N_("Previous fight")),
    "scene_on": Key("l", N_("Next change of scene")),
    "scene_back": Key("L", N_("Previous change of scene")),
    "session_on": Key("s", N_("Next session")),
    "session_back": Key("S", N_("Previous session")),
    "first": Key("home", N_("Start")),
    "last": Key("end", N_("End")),
    "go": Key("g", N_("Go to")),
    "play": Key("space", N_("Play")),
    "faster": Key("+,=", N_("Faster")),
    "slower": Key("-", N_("Slower")),
    "search": Key("/", N_("Search")),
    "match_on": Key("n", N_("Next match")),
    "match_back": Key("N", N_("Previous match")),
    "filter": Key("c", N_("Filter")),
    "fork": Key("w", N_("What if")),
    # Anywhere
    "up": Key("up", N_("Select above")),
    "down": Key("down", N_("Select below")),
    "page_up": Key("pageup", N_("Log up")),
    "page_down": Key("pagedown", N_("Log down")),
    "sheet": Key("v", N_("View sheet"), N_("Read the selected sheet in full.")),
    "swap": Key("M", N_("Map"), N_("Show the map, or the reserves and wounds in its place.")),
    "unfold": Key("V,right", N_("Unfold"), N_("Show or hide each member of a group.")),
    "fold_up": Key("left", N_("Fold up")),
    "back": Key("escape", N_("Back")),
    "rules": Key("k,f2", N_("Rules"), N_("The rules in brief.")),
    "panes": Key("K,f3", N_("Panes")),
    "help": Key("?,f1", N_("Help"), N_("The keys, the panes and the commands.")),
    "quit": Key("ctrl+q", N_("Quit"), N_("Leave. Every step is already saved.")),
}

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


def shown(key: str) -> str:
    return _(_SHOWN[key]) if key in _SHOWN else _SIGNS.get(key, key)


class Keymap:
    def __init__(self, declared: Mapping[str, Key], remapped: Mapping[str, str]) -> None:
        self.declared = declared
        self._remapped = remapped

    def __contains__(self, id: str) -> bool:
        return id in self.declared

    def keys(self, id: str) -> list[str]:
        return [key.strip() for key in self._remapped.get(id, self.declared[id].keys).split(",")]

    def label(self, id: str) -> str:
        return _(self.declared[id].label)

    def shown(self, id: str) -> str:
        return shown(self.keys(id)[0])

    def bracketed(self) -> dict[str, str]:
        """Each key as a sentence shows it, where a bare letter would not stand out."""
        return {id: f"[{self.shown(id)}]" for id in self.declared}

    def find(self, key: str, ids: Iterable[str]) -> str | None:
        """The user's choices come first, so that they can take a key that was in use."""
        found = [id for id in ids if key in self.keys(id)]
        return min(found, key=lambda id: id not in self._remapped, default=None)
