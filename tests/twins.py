"""Two campaigns that differ only in what the players may not know, and random play on both.

The differences avoid what docs/reference/players.md admits: both hide someone in the same place
of the order, no secret roll stays open, and nobody hidden stands where a player could walk.
"""

from collections.abc import Iterator
from functools import partial
from random import Random

from engine.base.refusal import Refusal
from engine.session.seat import Seat
from tests.table import Table

SEATS = ("Ada", "Bo")

MAPS = (
    "############\n#......#...#\n#..o...#...#\n#......#...#\n#......#####\n#......+...#\n############",
    "############\n#......#.1.#\n#..o...S...#\n#......#o..#\n#......#####\n#......+...#\n############",
)

_PARTY = (
    'new Ada player=yes side=crew hargne=6 talents="hit (HAR) 3" defence=hit boxes=40 aubaines=9'
    ' weapons="axe (hit 2) | bow (hit 1 ranged uses=arrows reload=1) | pot (hit 0 radius=2)"'
    ' supplies="arrows 30"'
    ' traits="Bold | Sly" trades.scout=9 notes={secret}',
    'new Bo player=yes side=crew hargne=5 talents="hit (HAR) 3" defence=hit boxes=40 traits=Calm'
    ' weapons="mace (hit 2)"',
)
_FOES = (
    'new Thug hargne=3 talents="{secret}hit (HAR) 3" defence={secret}hit boxes=100 armour={n}'
    ' weapons="{secret}club ({secret}hit 1)" traits={secret}trait supplies="{secret}stone 1{n}"',
    "new {secret}lurker like=Thug hargne=2 armour=1{n}",
)
_LINE_UP = (
    "add Ada at=B2",
    "add Bo at=B4",
    "add Thug x2 group at=E3",
    "add {secret}lurker hidden",
    "fight",
)

_GM_LINES = (
    "next", "next", "next", "ok", "ok", "{one}: attack ada force", "{one}: attack bo force",
    "{one} {two}: attack ada force", "{secret}lurker: attack ada force", "{one}: react",
    "{secret}lurker: attack {two} force", "{one}: walk to=bo force", "{two}: breathe force",
    "call players test hit", "call ada ask risk=1", "call bo tempt calm", "hurt {two} 1",
    "heal ada bo 9", "state {one} burning hurt=1 for=2 public=yes", "state ada tired for=1",
    "note the wind rises", "roll 2d6+1", "aubaine pot +1", "refill ada arrows", "door H6",
    "wait {one}", "wake {one}", "mark fire D4 hurt=1 for=2", "fog show H6:K6", "unmask {two}",
)  # fmt: skip
_SECRET_LINES = (
    "secret zzplot", "roll 1d20 hidden", "state {one} zzcursed", "{two}: use zzstone",
    "set {one} motivation=zzwhy", "hurt zzlurker 1", "state zzlurker zzangry public=yes",
    "call {one} test zzhit", 'prepare "zzlater" Thug x3', "aubaine zzlurker +1",
    "zzlurker: note zzsaid", "call zzlurker test zzhit; zzlurker: answer; ok",
    "secret zzoops; undo",
    "add Thug x1 hidden group=Thug", "paint J2 2", "put zzlurker K3",
    'scene "zzcellar"; add Thug x2; fight; next; hurt all 1; end; scene',
    "put zzlurker K3; put zzlurker off", "add zzghost x1 waiting",
    'mark "zztrap{n}" K4 hurt=3 hidden; unmark zztrap{n}', "entrance I2", "paint I3 locked",
    'scene zzvault; map 5x5 fog; add zzlurker x1 at=B2; map none; scene; close zzvault',
    "scene zzaway; map 4x4; send zzghost at=A1; scene; send zzghost at=J4",
)  # fmt: skip
SEAT_LINES = (
    "attack thug1", "attack thug2 with=bow", "attack thug1-2", "attack @foes", "attack thug3",
    "react", "react to=all", "defend", "next", "next", "walk C3", "walk E5", "walk J3", "walk G3",
    "walk to=thug2", "door H3", "face east", "test hit", "test hit successes=1", "ask +bold",
    "answer", "answer", "decline", "fold", "exploit die", "boost sly", "use arrows", "reload",
    "roll 1d6", "note here", "attack nobody", "ok", "attack at=E3 with=pot", "march C5",
    "attack at=G6 with=pot", "intend attack thug1", "proceed", "attack zzthug",
)  # fmt: skip


class Twins:
    """`plain` has the fewest secrets; `rich` has others, and gains more as it is played."""

    def __init__(self, folder, seed):
        self.random = Random(seed)
        self.tables = self.plain, self.rich = [
            Table(_made(folder / name) / "campaign.toml") for name in ("plain", "rich")
        ]
        self._words = (
            {"secret": "yy", "n": 0, "one": "thug1", "two": "thug2"},
            {"secret": "zz", "n": 1, "one": "thug2", "two": "thug3"},
        )
        for table, drawing in zip(self.tables, MAPS, strict=True):
            table.path.with_name("map.txt").write_text(drawing, "utf-8")
        for line in (*_PARTY, *_FOES, "map map.txt fog"):
            self.gm_plays(line, must=True)
        self.rich.play("add Thug x1 hidden group=Thug", "new zzghost", "add zzghost waiting")
        for line in _LINE_UP:
            self.gm_plays(line, must=True)

    def seats(self, name):
        """That player's seat in each campaign."""
        return [Seat(table.session.campaign, name) for table in self.tables]

    def gm_plays(self, line, *, must=False):
        seed = self.random.random()
        for table, words in zip(self.tables, self._words, strict=True):
            table.session.roll = die(seed)
            try:
                table.play(line.format(**words))
            except Refusal:
                if must:
                    raise

    def add_a_secret(self):
        """To `rich` alone, and only with no roll open, which it might settle."""
        if not self.rich.state.rolls:
            lines = self.random.choice(_SECRET_LINES).format(**self._words[1])
            self.rich.play(*lines.split("; "))

    def rounds(self, count) -> Iterator[tuple[str, str, float]]:
        """The GM plays, then a seat's name and a line for it are yielded, with a seed for dice."""
        for _ in range(count):
            self.add_a_secret()
            self.gm_plays(self.random.choice(_GM_LINES))
            yield self.random.choice(SEATS), self.random.choice(SEAT_LINES), self.random.random()


def die(seed):
    return partial(Random(seed).randint, 1, 6)


def _made(folder):
    folder.mkdir()
    return folder
