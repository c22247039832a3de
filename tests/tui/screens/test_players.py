from engine.storage.campaign import Campaign
from tests.pilot import at_seat, watching

SECRETS = ("Guetteur", "lookout", "Tarasque", "cudgel", "dodge", "hidden")


def seated(table, name, size=(130, 60)):
    return at_seat(table, name, size)


async def test_watch_follows_live_and_gives_only_a_word_for_an_enemy(demo):
    async with watching(demo, (130, 60)) as player:
        assert "bloodied" in player.row(" Sbire 2 ")
        assert "■■■□" in player.row(" Bastien ")
        demo.play("next", "next", "attack bastien", "note the gate creaks")
        await player.until("the gate creaks")
        assert "▶" not in player.text
        for _ in range(7):
            await player.press("down", *"anu:p")
            shown = player.text.replace("dodge 2 DEF", "").replace("DEF dodge", "")
            assert not [word for word in SECRETS if word in shown]
    assert demo.timeline.serial == 22


async def test_a_seat_reacts_for_its_own_character(demo):
    demo.play("attack alienor dice=112")
    async with seated(demo, "ali") as player:
        assert "You are about to be hurt" in player.text
        await player.press("r", "enter")
        assert "Aliénor reacts (parry)" in player.text
    demo.session.campaign.refresh()
    assert demo.json["rolls"][1]["who"] == "Aliénor"


async def test_a_player_who_makes_no_test_is_not_told_to_react(demo):
    demo.play("new Wanda player=yes traits=Bold", "add Wanda", "attack wanda successes=2 force")
    async with seated(demo, "Wanda") as player:
        assert "You are about to be hurt: defend with a question." in player.text


async def test_a_seat_has_none_of_the_gms_keys_fields_or_completions(demo):
    before = demo.path.read_bytes()
    async with seated(demo, "bastien") as player:
        for key in ("u", "ctrl+z", "enter", "R", "o", "m", "i", "e", "F", "tab"):
            await player.press(key)
            assert player.app.screen.dialog is None
        await player.press("ctrl+p")
        assert "abandon" in player.text
        assert not [
            word for word in ("undo", "import", "replay", "forecast") if word in player.text
        ]
        await player.press("escape", "a")
        assert not [word for word in (*SECRETS, "Difficulty", "Who") if word in player.text]
        await player.press("escape", *":attack gu", "tab", "enter")
        assert "Nobody is called “gu”" in player.text
        assert not [word for word in SECRETS if word in player.text]
    assert demo.path.read_bytes() == before


async def test_a_seat_outlives_its_character(table):
    table.play("new Ada player=yes")
    async with seated(table, "ada") as player:
        table.play("undo")
        await player.pilot.pause(0.5)
        await player.press("n")
        assert "“ada” is not one player's character" in player.text


async def test_an_open_form_outlives_the_seats_character(table):
    table.play("new Ada player=yes")
    async with seated(table, "ada") as player:
        await player.press("q")
        table.play("undo")
        await player.until("The GM took something back")
        await player.press("enter")
        assert player.app.error is None
    assert Campaign.open(table.path).timeline.serial == 2


async def test_a_form_refuses_a_target_renumbered_while_it_was_open(demo):
    demo.play("add Sbire x1", "Bastien: note ready")
    async with seated(demo, "bastien") as player:
        await player.type("asbire2")
        demo.play("hide sbire1", "note hidden")
        await player.until("Note: hidden")
        await player.press("enter")
        assert "Someone else has just played" in player.text


async def test_a_seat_is_told_when_the_gm_takes_back_what_it_saw(demo):
    demo.play("note the gate creaks", "undo", "secret a trap", "undo")
    async with seated(demo, "bastien") as player:
        assert player.text.count("The GM took something back") == 1


async def test_a_call_that_was_waiting_opens_as_the_seat_does(demo):
    demo.play('call bastien ask "Do you hold the door?"')
    async with seated(demo, "bastien") as player:
        assert player.screen.dialog is not None
        await player.press("escape")
        assert "Waiting for: Bastien (question)" in player.lines[1]


async def test_a_seat_switches_to_its_dog_and_back_once_the_dog_is_gone(demo):
    demo.play('new Rex played_by=Bastien traits="Good nose"', "add Rex")
    async with seated(demo, "bastien") as player:
        demo.play('call rex ask "Do you smell him?"')
        await player.until("Rex is wanted")
        await player.press("tab")
        assert "Rex's seat" in player.text
        await player.press("escape", *":note Woof", "enter")
        demo.session.refresh()
        assert demo.timeline.steps[-1].command.who == "Rex"
        demo.play("archive Rex")
        await player.until("Bastien's seat")


async def test_a_seat_withdraws_one_intention_and_hands_something_over(demo):
    demo.play("gain Bastien rope", "Bastien: intend breathe", "Bastien: intend next")
    async with seated(demo, "bastien") as player:
        await player.press(*":withdraw 1", "enter", *":hand rope to=capucine", "enter")
    demo.session.refresh()
    assert [each.verb for each in demo.state.characters["Bastien"].intends] == ["next"]
    assert demo["Capucine"]["gear"] == {"rope": 1}
