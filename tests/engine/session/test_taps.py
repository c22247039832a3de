"""A phone's tap plays once, whichever process hears it."""

import pytest

from engine.base.refusal import Refusal
from engine.session.seat import Seat
from engine.storage.campaign import Campaign


def seat_of(table, name="capu"):
    return Seat(Campaign.open(table.path), name)


def tap(seat, id, line="note hello"):
    return seat.play_once(id, lambda: seat.read(line))


def test_two_servers_play_it_once(demo):
    one, other = seat_of(demo), seat_of(demo)
    assert tap(one, "a")
    saved = demo.path.read_bytes()
    assert not tap(other, "a", "no longer a command")
    assert demo.path.read_bytes() == saved
    assert seat_of(demo).has_played("a")


@pytest.mark.parametrize("line", ["undo", "strike {0}", "amend {0} note other", "strike {1}"])
def test_it_stays_played_whatever_the_gm_mends(demo, line):
    demo.play("note before")
    tap(seat_of(demo), "a")
    last = len(demo.timeline.steps) + 1
    demo.play(line.format(last, last - 1))
    assert not tap(seat_of(demo), "a")


def test_a_refused_tap_may_be_tried_again(demo):
    with pytest.raises(Refusal):
        tap(seat_of(demo), "a", "undo")
    assert tap(seat_of(demo), "a")


def test_each_seat_has_its_own_last_hundred(demo, monkeypatch):
    monkeypatch.setattr("engine.base.platform.flush_to_disk", lambda descriptor: None)
    seat, other = seat_of(demo), seat_of(demo, "firmin")
    assert tap(other, "0")
    assert all(tap(seat, str(number)) for number in range(101))
    assert [seat.has_played("0"), seat.has_played("1"), tap(other, "0")] == [False, True, False]


def test_any_text_is_an_id_and_none_reaches_the_file(demo):
    odd = 'my id "\n\ud800' * 500
    assert [tap(seat_of(demo), id) for id in (odd, odd, "", "")] == [True, False, True, False]
    assert b"my id" not in demo.path.read_bytes()
