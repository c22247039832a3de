"""Loading settles which steps stand, then folds them once."""

from functools import reduce
from operator import is_
from random import Random

import pytest
from attrs import evolve

from engine.history import checkpoint
from engine.history.timeline import Timeline
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.entries import Change, Corrected, Played, Redone, Undone
from engine.model.sheet import Sheet
from engine.storage.faults import FileFault
from engine.storage.layout import HEADER, entry_bytes
from engine.storage.reader import read
from tests.engine.storage.samples import ENTRIES, NOON, contents, hurt, note, step
from tests.table import Table


def played(step):
    return Played(serial=0, step=step)


def undone(count=1):
    return Undone(serial=0, time=NOON, count=count)


def corrected(*changes):
    changes = tuple(Change(at=at, edit=edit, step=step) for at, edit, step in changes)
    return Corrected(serial=0, time=NOON, verb="amend", at=changes[0].at, changes=changes)


def log(*entries):
    return [evolve(entry, serial=n) for n, entry in enumerate([ENTRIES[0], *entries], 1)]


def loaded(entries):
    made = Timeline()
    made.record_all(entries)
    return made


@pytest.mark.parametrize("seed", range(4))
def test_entries_taken_together_give_what_they_give_one_by_one(seed):
    random, live, entries = Random(seed), loaded(log()), log()
    for serial in range(2, 300):
        entry, new, length = played(hurt(random.randint(1, 99))), hurt(serial), len(live.steps)
        if (draw := random.random()) < 0.1 and len(live.past) > 4:
            entry = undone(random.randint(1, 3))
        elif draw < 0.2 and live.future:
            entry = Redone(serial=0, time=NOON, count=random.randint(1, len(live.future)))
        elif draw < 0.3 and length > 3:
            edits = [("replace", new), ("insert", new), ("drop", None)]
            places = sorted(random.sample(range(2, length + 1), 2))
            entry = corrected(*((at, *random.choice(edits)) for at in places))
        entries.append(evolve(entry, serial=serial))
        live.record(entries[-1])
        assert live.state == reduce(checkpoint.after_step, live.steps, Timeline().state)
        assert [moment.after for moment in live.moments(len(live.steps))] == [live.state]
        first = random.randint(1, len(live.steps))
        assert live.moment(first) == loaded(entries).moment(first)
    halves = loaded(entries[:150])
    halves.record_all(entries[150:])
    assert contents(loaded(entries)) == contents(halves) == contents(live)


@pytest.mark.parametrize(
    "after", [[], [undone()], [played(note("oops")), undone()]], ids=["kept", "undone", "played on"]
)
def test_early_corrections_do_not_fold_the_campaign_again(monkeypatch, after):
    folded, apply = [], checkpoint.apply

    def counting(state, events):
        folded.extend(events := list(events))
        return apply(state, events)

    monkeypatch.setattr(checkpoint, "apply", counting)
    entries = [played(hurt(1)) for _ in range(1000)]
    for boxes in range(30):
        entries += [corrected((10, "replace", hurt(boxes)), (990, "replace", hurt(1))), *after]
    assert len(loaded(log(*entries)).steps) == 1001
    assert 1000 < len(folded) < 1150


BAT = step(cmd.Hurt(people=("bat",), boxes=1), ev.Wounded("bat", 1, 1))
NEW_BAT = step(cmd.Import(source="bats"), ev.SheetWritten("bat", Sheet(name="Bat")))


@pytest.mark.parametrize(
    ("entries", "serial"),
    [
        ([played(BAT), undone()], 2),
        ([played(evolve(hurt(1), scene="bat"))], 2),
        ([played(BAT), corrected((2, "replace", hurt(1)))], 2),
        ([played(hurt(1)), corrected((2, "replace", BAT)), undone()], 3),
        ([played(NEW_BAT), played(BAT), corrected((2, "drop", None)), played(hurt(1))], 4),
    ],
    ids=[
        "undone",
        "no such scene",
        "replaced",
        "a correction undone",
        "a correction that strands a step",
    ],
)
def test_check_blames_a_misfit_on_its_entry_even_if_it_no_longer_stands(tmp_path, entries, serial):
    parts = [HEADER, *map(entry_bytes, log(*entries))]
    made, end, _, damage, _ = read(tmp_path, b"".join(parts), thorough=True)
    assert (made.serial, damage.facts["word"]) == (serial - 1, "bat")
    assert end == len(b"".join(parts[:serial])) + 1


def test_an_undone_step_may_need_someone_whom_a_later_correction_removed():
    entries = log(played(NEW_BAT), played(BAT), undone(), corrected((2, "drop", None)))
    undo, _ = loaded(entries).asides[1]
    assert "bat" in undo.state.characters


def test_the_last_steps_are_unfolded_once():
    timeline = loaded(log(*(played(hurt(1)) for _ in range(200))))
    told = list(timeline.moments(180))
    timeline.record(evolve(played(hurt(2)), serial=202))
    assert all(map(is_, told, timeline.moments(180)))


def test_an_undone_step_that_does_not_fit_loads_and_cannot_be_redone(tmp_path):
    path = tmp_path / "edited.toml"
    entries = log(played(BAT), played(hurt(1)), undone(), undone())
    path.write_bytes(HEADER + b"".join(map(entry_bytes, entries)))
    table = Table(path)
    assert [aside.state for aside in table.timeline.asides[1]] == [table.state] * 2
    assert table.refuses("redo").code is FileFault.UNSTORABLE
