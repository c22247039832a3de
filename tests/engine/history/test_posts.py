import pytest

from engine.history.posts import last_post
from engine.model.entries import Posted, Redone
from tests.engine.history.test_timeline import corrected, loaded, log, played, undone
from tests.engine.storage.samples import NOON, note

A, B, C, X = map(note, "abcx")
POST, REDO = Posted(serial=0, time=NOON), Redone(serial=0, time=NOON)


def test_a_campaign_may_have_no_post():
    assert last_post(loaded(log(played(A)))) is None


@pytest.mark.parametrize(
    ("later", "expected"),
    [
        ([], (3, 3, (), ())),
        ([played(C)], (3, 3, (), ())),
        ([played(C), POST], (4, 4, (), ())),
        ([played(C), undone()], (3, 3, (), ())),
        ([undone()], (2, 2, (B,), ())),
        ([undone(), REDO], (3, 3, (), ())),
        ([undone(), POST, REDO], (2, 2, (), ())),
        ([undone(), played(C)], (2, 2, (B,), ())),
        ([played(C), corrected((4, "replace", X))], (3, 3, (), ())),
        ([played(C), corrected((2, "replace", X))], (3, 1, (A, B), (X, B))),
        ([played(C), corrected((2, "drop", None))], (2, 1, (A, B), (B,))),
        ([played(C), corrected((3, "insert", X), (4, "insert", X))], (4, 2, (B,), (X, B))),
        ([corrected((2, "drop", None)), undone()], (3, 3, (), ())),
        ([corrected((2, "drop", None)), POST, undone()], (3, 1, (B,), (A, B))),
    ],
)
def test_the_last_post_is_followed_through_undos_and_corrections(later, expected):
    assert last_post(loaded(log(played(A), played(B), POST, *later))) == expected
