"""Whatever is played at random, a mask holds and the fog keeps what befalls those in it."""

from contextlib import suppress
from random import Random

import pytest

from engine.base.refusal import Refusal
from engine.model import commands as cmd
from engine.players.log import PublicLog
from engine.players.view import players_view
from presentation.players import feed
from presentation.refusals.describe import describe
from tests.engine.players.reading import audience, read_everything
from tests.engine.scripts import run
from tests.random_play import OPENING, SETTINGS, any_line, play_at_a_seat, seeds, step_line

SEEDS = seeds(4)
FOGGED = [setting for setting in SETTINGS if "map 7x5 fog" in setting]
UNSEEN_DEEDS = (
    "hurt {} 3", "kill {}", "heal {} 2", "state {} prone public=yes", "remove {}", "flee {}",
    "yield {}", "put {} off", "set {} armour=2",
)  # fmt: skip


def unmasks(table, line):
    """Or writes the true name where players read it."""
    command = table.session.read(line).command.parts[0]
    writes_it = isinstance(command, cmd.Import | cmd.Unmask | cmd.Set | cmd.New | cmd.Group)
    return writes_it or (isinstance(command, cmd.Add) and "Sentry" in (command.side, command.group))


@pytest.mark.parametrize("seed", SEEDS)
def test_no_true_name_gets_past_an_alias(table, seed):
    random, refusals = Random(seed), []
    table.play(*OPENING[:2], "set Sentry alias=Hood", *OPENING[2:], *random.choice(SETTINGS))
    for _ in range(150):
        line = step_line(random, table.state)
        try:
            if random.random() < 0.3:
                play_at_a_seat(table, random)
            elif not unmasks(table, line):
                table.play(line)
        except Refusal as refusal:
            refusals.append(describe(refusal, public=True))
        assert "Sentry" not in repr(players_view(table.state)), line
    assert "Sentry" not in read_everything(table)
    assert refusals


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_shows_of_what_befalls_someone_out_of_sight(table, seed):
    random, tried = Random(seed), 0
    run(table.play(*OPENING, *random.choice(FOGGED)), "add Troll at=F1; door E2; door E2")
    for _ in range(120):
        with suppress(Refusal):
            table.play(step_line(random, table.state))
        state = table.state
        unseen = [
            character
            for who in state.lineup
            if (character := state.characters[who]).unnoticed or who in state.scene.memories
        ]
        if not unseen or state.rolls or state.scene.calls:
            continue
        victim = random.choice(unseen)
        if victim.id in state.playing:
            continue
        with suppress(Refusal):
            table.play(random.choice(UNSEEN_DEEDS).format(f'"{victim.name}"'))
            moment = table.timeline.moment(len(table.timeline.steps))
            assert players_view(moment.after) == players_view(moment.before), moment.step.command
            assert PublicLog(table.timeline).told(moment) == []
            tried += 1
    assert tried


def _witnessed_names(state):
    names = state.public_names.borne
    present = (who for scene in state.scenes.values() for who in scene.lineup)
    return {who: names[who] for who in present if who in names and names[who].witnessed}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_name_is_one_persons_and_stays_so_once_witnessed(table, seed):
    random = Random(seed)
    table.play(*OPENING, *random.choice(SETTINGS))
    table.play("set Imp sheet alias=Hood", "set Sentry sheet alias=Hood")
    for _ in range(200):
        before = _witnessed_names(table.state)
        verbs = ("add", "hide", "reveal", "unmask", "attack") if random.random() < 0.4 else None
        with suppress(Refusal):
            table.play(line := step_line(random, table.state, verbs))
            for who, name in _witnessed_names(table.state).items():
                was = before.get(who, name)
                assert was.text == name.text or was.stem != name.stem, line
            people = players_view(table.state).people
            assert len(set(people)) == len(people), line


@pytest.mark.parametrize("seed", SEEDS)
def test_a_feed_that_follows_any_game_reads_as_the_whole_log(table, seed):
    random = Random(seed)
    table.play(*OPENING, *random.choice(SETTINGS))
    seat = audience(table, "Ada")
    following = feed.Feed(seat, 8)
    for _ in range(80):
        with suppress(Refusal):
            table.play(line := any_line(random, table.timeline))
            assert following.latest() == feed.latest(seat.log, 8), line


def test_someone_who_comes_back_unseen_moves_nobody_in_the_players_list(table):
    run(table.play(*OPENING[:2]), "map 7x5 fog; paint E1:E5 wall; paint E2 door; add Ada at=D2")
    run(table, "add Troll at=G4 hidden; add Sentry at=F2; door E2; door E2; remove Sentry Troll")
    before = players_view(run(table, "add Bruno at=A1").state)
    assert players_view(run(table, "add Troll at=G4").state) == before


def test_an_alias_given_to_someone_unseen_does_not_rename_a_group_in_sight(table):
    run(table.play(*OPENING[:2]), "add Ada; add Sentry x1 group; add Sentry x1 hidden group")
    before = players_view(table.state)
    assert [(npc.name, npc.group) for npc in before.npcs] == [("Sentry 1", "Sentry")]
    assert players_view(table.play("set sentry2 alias=Hood").state) == before


def test_a_feed_follows_new_wound_levels_that_were_set_from_another_scene(table):
    run(table.play(*OPENING[:2]), "add Ada; add Sentry x1; hurt sentry1 3; scene Roof; add Troll")
    following = feed.Feed(seat := audience(table, "Ada"))
    for line in ('rule wound_levels="hurt 0"', "Troll: test bash", "ok"):
        table.play(line)
        assert following.latest() == feed.latest(seat.log), line
    assert following.latest()[-1][-1].text == "Sentry 1: out."


def test_a_feed_follows_a_blow_that_lands_on_someone_revealed_since(table):
    run(table.play(*OPENING[:2]), "add Ada; add Troll hidden; fight")
    following = feed.Feed(seat := audience(table, "Ada"))
    for line in ("Ada: attack Troll successes=3 force", "reveal Troll", "ok"):
        table.play(line)
        assert following.latest() == feed.latest(seat.log), line


def test_a_feed_follows_an_end_that_takes_back_what_was_set_up(table):
    script = "map 7x5; add Ada at=A1; add Imp at=B2; fight; next; add Sentry x1 at=D4; note Hello"
    seat = audience(run(table.play(*OPENING[:2]), script), "Ada")
    following = feed.Feed(seat)
    following.latest()
    table.play("end")
    assert following.latest() == feed.latest(seat.log)
