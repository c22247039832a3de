"""Two campaigns that differ only in what the players may not know, and random play on both.

The differences avoid what docs/reference/players.md admits: both hide someone in the same place
of the order, no secret roll stays open, nobody hidden stands where a player could walk, and none
holds a group's turn open.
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
    "new {secret}usher boxes=100 alias=Domino",
    "new {secret}fiddler boxes=100 alias=Domino",
    "new Dog played_by=Bo",
    "clock Alarm 40",
    "clock {secret}doom 5{n} hidden",
)
_LINE_UP = (
    "add Ada at=B2",
    "add Bo at=B4",
    "note a door creaks",
    "add Thug x2 group at=E3",
    "add {secret}usher x1 waiting at=G2",
    "add {secret}fiddler x1 waiting at=F2",
    "add {secret}lurker hidden",
    "session",
)
_IN_PLAIN_SIGHT = (
    "map map.txt", "mark zzchest K2", "add Thug x1 hidden group=Thug", "state thug1 zzbound skip",
    "new zzghost", "new zzspy",
    "add zzghost waiting at=J3", "set zzfiddler sheet alias=zzmask",
)  # fmt: skip
_PUT_RIGHT = ("fog on", "set zzfiddler sheet alias=Domino", "put zzghost off")
"""Before play begins, `rich` covers up what it had laid out for all to see."""

_GM_LINES = (
    "next", "next", "next", "ok", "ok", "{one}: attack ada force", "{one}: attack bo force",
    "{one} {two}: attack ada force", "{secret}lurker: attack ada force", "{one}: react",
    "{secret}lurker: attack {two} force", "{one}: walk to=bo force", "{two}: breathe force",
    "call players test hit", "call ada ask risk=1", "call bo tempt calm", "hurt {two} 1",
    "heal ada bo 9", "state {one} burning hurt=1 for=2 public=yes", "state ada tired for=1",
    "note the wind rises", "roll 2d6+1", "aubaine pot +1", "refill ada arrows", "door H6",
    "wait {one}", "wake {one}", "mark fire D4 hurt=1 for=2", "fog show H6:K6", "unmask {two}",
    "hide {two}", "reveal {two}", "hide {secret}usher1", "reveal {secret}usher1", "post",
    "gain players rope kg=1", "gain stash coin x3", "gain {one} key; {one}: hand key to=ada",
    "tick Alarm", "call ada test hit fills={secret}doom", "call bo ask fills=Alarm",
    "{one}: test hit att=hargne target=ada fills=Alarm force",
    "archive dog", "add dog",
    "{one}: test jeer att=hargne target=bo empties={secret}doom force",
    "note first; note last; insert {next} hurt bo 1",
)  # fmt: skip
_SECRET_LINES = (
    "secret zzplot", "roll 1d20 hidden", "state {one} zzcursed", "{two}: use zzstone",
    "set {one} motivation=zzwhy", "hurt zzlurker 1", "state zzlurker zzangry public=yes",
    "call {one} test zzhit", 'prepare "zzlater" Thug x3', "aubaine zzlurker +1",
    "zzlurker: note zzsaid", "call zzlurker test zzhit; zzlurker: answer; ok",
    "secret zzoops; undo",
    "add Thug x1 hidden waiting group=Thug", "paint J2 2", "put zzlurker K3",
    'scene "zzcellar"; add Thug x2; fight; next; hurt all 1; end; scene',
    "put zzlurker K3; put zzlurker off", "add zzghost x1 waiting",
    'mark "zztrap{n}" K4 hurt=3 hidden; unmark zztrap{n}', "entrance I2", "paint I3 locked",
    'scene zzvault; map 5x5 fog; add zzlurker x1 at=B2; map none; scene; close zzvault',
    "scene zzaway; map 4x4; send zzghost at=A1; scene; send zzghost at=J4",
    "scene zzcrypt; note zzkey; roll 1d6 zzwhy; scene",
    "describe zztext", "annotate C3 zzclue", "gain {one} zzgem",
    'set {one} morale="flee reeling"', "tick zzdoom; tick zzdoom -1",
    "new zz{next}; archive zz{next}",
    "clock zzfuse 4 hidden; clock zzfuse off", "secret zza; secret zzb; insert {next} secret zzc",
    "add zzspy waiting at=C6; hide zzspy; remove zzspy", "add zzspy waiting at=C6; remove zzspy",
    "mark zzslip C3; unmark zzslip", "hurt {one} 150; heal {one} 150",
    "state {one} zzslip public=yes; clear {one} zzslip",
    'set {one} name=zzslip; set zzslip name="Thug 2"',
)  # fmt: skip
SEAT_LINES = (
    "attack thug1", "attack thug2 with=bow", "attack thug1-2", "attack @foes", "attack thug3",
    "react", "react to=all", "defend", "next", "next", "walk C3", "walk E5", "walk J3", "walk G3",
    "walk to=thug2", "door H3", "face east", "test hit", "test hit successes=1", "ask +bold",
    "answer", "answer", "decline", "fold", "exploit die", "boost sly", "use arrows", "reload",
    "roll 1d6", "note here", "attack nobody", "ok", "attack at=E3 with=pot", "march C5",
    "attack at=G6 with=pot", "intend attack thug1", "proceed", "attack zzthug",
    "test hit target=thug1 fills=alarm", "test hit fills=zzdoom", "test hit fills=yydoom",
    "hand rope to=bo", "hand rope to=stash", "take coin from=stash", "take all from=thug1",
    "dog: note woof", "attack domino2", "withdraw 1", "insert 1 note early",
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
        for line in (*_PARTY, *_FOES):
            self.gm_plays(line, must=True)
        self.plain.play("map map.txt fog")
        self.rich.play(*_IN_PLAIN_SIGHT)
        for line in _LINE_UP:
            self.gm_plays(line, must=True)
        self.rich.play(*_PUT_RIGHT)
        self.gm_plays("fight", must=True)

    def seats(self, name):
        """That player's seat in each campaign."""
        return [Seat(table.session.campaign, name) for table in self.tables]

    def gm_plays(self, line, *, must=False):
        seed = self.random.random()
        for table, words in zip(self.tables, self._words, strict=True):
            table.session.roll = die(seed)
            try:
                table.play(*_lines(line, table, words))
            except Refusal:
                if must:
                    raise

    def add_a_secret(self):
        """To `rich` alone, and only with no roll open, which it might settle."""
        if not self.rich.state.rolls:
            self.rich.play(*_lines(self.random.choice(_SECRET_LINES), self.rich, self._words[1]))

    def rounds(self, count) -> Iterator[tuple[str, str, float]]:
        """The GM plays, then a seat's name and a line for it are yielded, with a seed for dice."""
        for _ in range(count):
            self.add_a_secret()
            self.gm_plays(self.random.choice(_GM_LINES))
            yield self.random.choice(SEATS), self.random.choice(SEAT_LINES), self.random.random()


def _lines(script, table, words):
    """`{next}` is the number that the first of them will take."""
    return script.format(next=len(table.timeline.steps) + 1, **words).split("; ")


def die(seed):
    return partial(Random(seed).randint, 1, 6)


def _made(folder):
    folder.mkdir()
    return folder
