"""An evening with every verb of places, tactics and posts, through each way of mending it."""

import shutil

import pytest

from engine.history.timeline import Timeline
from engine.language.printer import line_of
from tests.engine.scripts import CAST
from tests.table import Table

EVENING = f"""\
import {CAST}
set troll alias=Shade tactic=hunt
scene Cave
map 14x5 fog
paint H1:H5 wall
paint H3 locked
entrance B2
add Imp x2 group waiting at=K2 face=west
add Troll waiting at=M4
mark "pit" E1:E5 hurt=1 once hidden
mark "altar" A5
unmark "altar"
fog show I1:J2
scene Copy like=Cave
rename name=Spare
scene
close Spare
prepare "Later" Sentry x2
discard "Later"
add players
send players to=Cave
scene Cave
march G3
Ada> march G3
door H3 open
post
wake Imp
fight
Ada> intend react
Ada> intend test fence
Ada: intend next
Imp1: attack ada talent=punch att=hargne ranged=yes successes=3 force
go
ok
Ada: attack at=K2 radius=1 with=short successes=1 force
unmask troll
yield Imp1
wait Imp2
wake Troll
flee Troll
call players test fence att=hargne diff=1
Ada> answer successes=0
Bruno: answer successes=1
state failed afraid mod=-1
end stay
Ada> intend face north
Ada> proceed
""".splitlines()


@pytest.fixture
def evening(aubaine, tmp_path):
    path = tmp_path / "evening.toml"
    for line in EVENING:
        seat, _, line = line.rpartition("> ")
        done = aubaine("run", path, *(("--as", seat) if seat else ("--seed", 1)), stdin=line)
        assert (done.status, done.err, bool(done.out)) == (0, "", True), line
    return Table(path)


def test_it_can_be_undone_redone_and_shown_at_every_step(aubaine, evening):
    timeline = evening.timeline
    states = [timeline.state_at(number) for number in range(len(timeline.steps) + 1)]
    for number in reversed(range(len(timeline.steps))):
        assert evening.play("undo").state == states[number]
    assert evening.state == Timeline().state
    for number, state in enumerate(states[1:], 1):
        assert evening.play("redo").state == state
        assert not aubaine("show", evening.path, "--players", "--at", number).status
    assert Table(evening.path).state == states[-1]


def test_amending_any_step_to_itself_changes_nothing(evening):
    state = evening.state
    for number, step in enumerate(list(evening.timeline.steps), 1):
        line = line_of(step.command, evening.session.scope_before(number), force=bool(step.ruling))
        assert evening.play(f"amend {number} {line}").state == state, line


def test_any_step_can_be_struck_and_the_rest_told(aubaine, evening, tmp_path):
    for number in range(2, len(evening.timeline.steps) + 1):
        path = shutil.copyfile(evening.path, tmp_path / "struck.toml")
        assert aubaine("run", path, stdin=f"strike {number} force").status == 0
        assert aubaine("export", path, "--players").status == 0


def test_go_is_one_line_of_json_and_tells_each_of_its_steps(aubaine, tmp_path):
    script = f"import {CAST}\nmap 12x3\nadd Troll at=A1\nadd Ada at=E1\nfight\ngo"
    assert len(aubaine("run", tmp_path / "a", "--json", stdin=script).lines) == 6
    told = aubaine("run", tmp_path / "b", stdin=script).out.splitlines()
    assert [line.split()[0] for line in told if line[0].isdigit()] == [*"1234567"]
