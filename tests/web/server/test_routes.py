"""The routes that scripts can rely on."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from engine.session.seat import Seat
from presentation.players.json import players_json
from tests.web.served import Phone, Served
from web.server.limits import Rate

ROUTES = ("", "/", "/state", "/events", "/live", "/play", "/form", "/submit", "/menu", "/other")
ROUTES += ("/parts", "/played", "/square")


def steps(table):
    table.session.refresh()
    return len(table.timeline.steps)


def test_a_command_is_on_disk_and_answered_with_the_seats_state(served, fight):
    before = steps(fight)
    answer = served["Ada"].play("attack thug1 dice=11466")
    assert (answer.status_code, steps(fight)) == (200, before + 1)
    wanted = players_json(Seat(fight.session.campaign, "Ada").view)
    assert answer.json() == served["Ada"].state == wanted
    assert "Sniper" not in answer.text


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("undo", "gm_verb"),
        ("attack thug1", "not_your_turn"),
        ("attack sniper", "unknown_name"),
        ("Ada: breathe", "other_character"),
    ],
)
def test_a_refusal_has_a_sentence_and_a_code(served, fight, line, code):
    before = fight.path.read_bytes()
    answer = served["Brice"].play(line)
    assert (answer.status_code, answer.json()["code"]) == (409, code)
    assert answer.json()["refused"]
    assert fight.path.read_bytes() == before


@pytest.mark.parametrize("route", ["/play", "/type"])
def test_a_saved_tap_is_answered_as_played_even_if_its_answer_fails(
    served, fight, monkeypatch, route
):
    for name in ("players_json", "aftermath"):
        monkeypatch.setattr(f"web.server.routes.{name}", lambda _seen: 1 / 0)
    before = steps(fight)
    answer = served["Ada"].post(route, {"line": "note Hello", "id": "a"})
    assert (answer.status_code, answer.json()["saved"], steps(fight)) == (200, True, before + 1)
    assert isinstance(served.errors.pop(), ZeroDivisionError)  # The GM hears of it.


def test_a_tap_is_answered_while_a_friend_elsewhere_has_an_intention(table):
    table.play("new Ada PC=yes", "new Bo PC=yes", "scene Yard", "add Bo", "Ada: intend next")
    with Served(table.path) as served:
        answer = served["Bo"].play("note Hello")
        assert (answer.status_code, answer.json()) == (200, served["Bo"].state)


def test_each_request_has_its_own_language(served):
    def refusal(wishes):
        body = {"line": "undo", "id": "a"}
        answer = served["Ada"].post("/play", body, headers={"accept-language": wishes})
        return answer.json()["refused"]

    assert refusal("de,fr-CA;q=0.8,en;q=0.5") != refusal("en-GB") == refusal("de")


def test_a_wrong_link_gets_404_everywhere_and_the_shared_screen_cannot_post(served):
    ada = served["Ada"].url
    for url in (ada[:-1], ada + "x", served.base + "/é", served.base):
        for route in ROUTES:
            answers = Phone(url).get(route), Phone(url).post(route, {"line": "next", "id": "a"})
            assert [answer.status_code for answer in answers] == [404, 404]
    assert {served[""].post(route, {}).status_code for route in ROUTES} == {403}


def test_malformed_and_oversized_bodies_play_nothing(served, fight):
    before, ada = fight.path.read_bytes(), served["Ada"]
    for body in (
        b"",
        b"line=next",
        b"[]",
        b"\xff\xfe\xfd",
        b"[" * 60_000,
        b'{"line": "next"}',
        b'{"line": 3, "id": "a"}',
        b'{"line": "next", "id": ""}',
        b'{"line": "next", "id": "a", "meant": []}',
        b'{"line": "note \\ud800", "id": "a"}',
    ):
        assert ada.post("/play", content=body).status_code == 400, body
    assert ada.post("/form", {"verb": "ask", "values": {"text": "x"}}).status_code == 400
    assert ada.play("note " + "x" * 66_000).status_code == 413
    assert ada.post("/play", content=iter([b" " * 40_000] * 2)).status_code == 413
    assert ada.play("note " + "x" * 60_000).status_code == 409
    assert fight.path.read_bytes() == before


def test_every_answer_forbids_caching_referrers_and_foreign_content(served):
    ada, stranger = served["Ada"], Phone(served.base)
    for answer in (
        ada.get(),
        ada.play("undo"),
        stranger.get("/x"),
        stranger.get("/static/seat.js"),
    ):
        assert answer.headers["cache-control"] == "no-store"
        assert answer.headers["referrer-policy"] == "no-referrer"
        policy = answer.headers["content-security-policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy


def test_an_id_plays_once_for_each_seat_even_across_a_restart(served, fight):
    before = steps(fight)
    assert served["Ada"].play("undo", "a").status_code == 409  # A refusal does not use it up.
    for name in ("Ada", "Ada", "Brice"):
        assert served[name].play("note Hello", "a").status_code == 200
    served.stop()
    with Served(fight.path) as again:
        assert again["Ada"].play("note Hello", "a").status_code == 200
    assert steps(fight) == before + 2


def test_an_id_plays_once_through_two_servers(served, fight):
    before = steps(fight)
    with Served(fight.path) as other, ThreadPoolExecutor(2) as pool:
        answers = pool.map(lambda each: each["Ada"].play("note Hello", "a"), (served, other))
        assert {answer.status_code for answer in answers} == {200}
    assert steps(fight) == before + 1


def test_players_tapping_at_once_are_each_played_once(served, fight):
    before = steps(fight)
    taps = [(name, f"{name}-{n // 2}") for n in range(10) for name in ("Ada", "Brice", "Wanda")]
    with ThreadPoolExecutor(12) as pool:
        answers = pool.map(lambda tap: served[tap[0]].play(f"note {tap[1]}", tap[1]), taps)
        fight.play(*["note The GM too"] * 5)
        assert {answer.status_code for answer in answers} == {200}
    assert steps(fight) == before + 15 + 5


def test_a_flooding_seat_is_slowed_alone(served, monkeypatch):
    monkeypatch.setattr("web.server.limits.RATE_SECONDS", 1)
    monkeypatch.setattr("web.server.limits.COMMANDS_PER_SECOND", 3)
    now = [0.0]
    monkeypatch.setattr("web.server.routes.Rate", lambda: Rate(lambda: now[0]))
    with Served(served.game.files[0]) as strict:
        codes = [strict["Ada"].play("note Hi").status_code for _ in range(4)]
        assert codes == [200, 200, 200, 429]
        assert strict["Brice"].play("note Hi").status_code == 200
        now[0] += 1
        assert strict["Ada"].play("note Hi").status_code == 200


def test_the_rate_is_a_hundred_commands_in_any_five_seconds():
    now = [0.0]
    rate = Rate(lambda: now[0])
    assert [rate.allows("Ada") for _ in range(101)] == [True] * 100 + [False]
    now[0] = 4.9
    assert not rate.allows("Ada")
    now[0] = 5
    assert rate.allows("Ada")


def test_a_damaged_file_keeps_the_last_state_and_takes_no_command(served, fight):
    ada, sound = served["Ada"], fight.path.read_bytes()
    state = ada.state
    fight.path.write_bytes(sound.replace(b"[[log]]", b"[[Sniper", 1))
    answer = ada.play("note Hello")
    assert (answer.status_code, ada.state) == (409, state)
    assert "Sniper" not in answer.text
    fight.path.write_bytes(sound)
    assert ada.play("note Hello").status_code == 200


def test_a_missing_file_tells_a_phone_nothing_of_its_path(served, fight):
    ada = served["Ada"]
    fight.path.unlink()
    answer = ada.play("note Hello")
    assert answer.status_code == 409
    assert fight.path.name not in answer.text + ada.get().text
