from random import Random

import pytest

from engine.base.refusal import Impossible, Refusal
from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.model.requests import Declare
from engine.session.seat import Seat
from presentation.base.i18n import speaking
from presentation.forms.form import Form
from presentation.forms.prefill import prefill, prepared, proposed
from presentation.forms.shortcuts import at_once
from presentation.odds import offer_name
from tests.ambush import ambush, until_turn
from tests.random_play import play_steps


def form(table, verb, selected=None, **values):
    values = {name: [v] if isinstance(v, str) else v for name, v in values.items()}
    return Form(getattr(table, "session", table), VERBS[verb], values, selected)


def shown(form):
    return [field.name for field in form.fields if not field.folded]


def labels(field):
    return [option.label for option in field.options]


@pytest.mark.parametrize("seed", range(2))
def test_a_form_makes_the_request_that_its_line_would(table, seed):
    play_steps(table, Random(seed), 60)
    made = 0
    for verb in VERBS.values():
        each = Form(table.session, verb)
        assert each.title
        if line := each.line():
            assert table.session.read(line) == each.request(), line
            made += 1
    assert made > len(VERBS) // 2


def test_nearly_any_step_with_arguments_fills_its_form(table):
    play_steps(table, Random(3), 150)
    session, unfilled, count = table.session, [], 0
    for number, step in enumerate(table.timeline.steps, 1):
        before = session.scope_before(number)
        if filled := prefill(session, step, before):
            again = Form(session, *filled, past=before).request().command
            assert [part.actor for part in again.parts] == [p.actor for p in step.command.parts]
            count += 1
        elif step.command.verb not in ("next", "ok", "sleep"):
            unfilled.append(step.command)
    assert len(unfilled) < count // 10, unfilled


def test_the_attack_form_shows_a_few_fields_and_folds_the_rest(demo):
    attack = form(demo, "attack")
    assert shown(attack) == ["who", "targets", "mod", "dice", "successes"]
    assert "made_as" in shown(form(demo, "attack", made_as="reaction"))
    assert {"élégance", "subtilité"} <= {*labels(attack.field("att"))}


def test_targets_are_those_in_the_fight_foes_first_and_the_fallen_last(table):
    ambush(table, "Renaude").play("kill bastien")
    people = [name for name in labels(form(table, "attack").field("targets")) if "×" not in name]
    assert (people[0], people[-1], len(people)) == ("Capucine", "Bastien", 10)


def test_weapon_target_and_range_are_remembered_for_each_attacker(table):
    ambush(table, "Capucine").play("attack sbire3 range=long successes=0", "next")
    until_turn(table, "Bastien").play("attack sbire6 successes=0")
    until_turn(table, "Capucine")
    assert form(table, "attack").line() == 'Capucine: attack "Sbire 3" range=long'
    assert form(table, "attack", weapon="knife").line() == 'Capucine: attack "Sbire 3" with=knife'
    table.play("attack renaude with=knife successes=0")
    assert form(table, "attack").line() == "Capucine: attack Renaude with=knife"
    assert form(table, "attack", weapon="").line() == "Capucine: attack Renaude range=long"


def test_on_a_map_targets_come_nearest_first_with_distance_range_and_odds(table):
    ambush(table, "Capucine").play("attack sbire3 range=long successes=0", "map 30x3")
    table.play("put capucine A1", "put renaude H1", "put sbire1 C1", "put sbire3 AD1")
    attack = form(table, "attack")
    options = [option for option in attack.field("targets").options if "sq" in option.note]
    assert [option.label for option in options] == ["Sbire 1", "Renaude", "Sbire 3"]
    assert options[1].note.startswith(">99% · 7 squares, medium range")
    assert options[2].note == "29 squares, out of range"
    assert attack.line() == 'Capucine: attack "Sbire 1"'


def test_in_a_groups_turn_those_still_to_act_attack_unless_one_is_selected(table):
    ambush(table)
    assert len(form(table, "attack").actors) == 8
    assert form(table, "attack", "Sbire#4").actors == ("Sbire#4",)
    table.play("sbire1-3: attack bastien")
    assert form(table, "attack").actors == tuple(f"Sbire#{n}" for n in range(4, 9))


def test_a_choice_that_is_no_longer_offered_is_refused_as_stale(demo):
    with pytest.raises(Refusal) as caught:
        form(demo, "attack", targets="Nobody").request()
    assert caught.value.code is Impossible.STALE


def test_a_call_borrows_the_fields_of_what_it_calls_for(table):
    ambush(table)
    call = form(table, "call", asked="ask", who="Bastien", text="Hold on?", others="-ice", risk="2")
    assert call.request() == table.session.read('call bastien ask "Hold on?" -ice risk=2')
    assert call.field("dice") is None


def test_a_seat_is_offered_neither_the_gms_options_nor_the_hidden(demo):
    demo.play("next")
    attack = form(Seat(demo.session.campaign, "Capucine"), "attack", mod="3", who="Bastien")
    assert not {"who", "mod", "force", "armour"} & {field.name for field in attack.fields}
    assert "Guetteur" not in repr(attack.fields) and "Sbire#" not in repr(attack.fields)
    assert attack.request().command.mod == 0


def test_a_new_sheet_can_start_from_the_bestiary(table):
    (model,) = [o.id for o in form(table, "new").field("like").options if o.label == "Crossbowman"]
    table.session.submit(
        form(table, "new", name="Ida", like=model, **{"sheet.armour": "5"}).request()
    )
    ida = table.state.characters["Ida"].sheet
    assert (ida.armour, ida.weapons[0].uses, len(table.state.characters)) == (5, "bolts", 1)


def test_a_wastburg_campaign_gets_a_sheet_without_attitudes(table):
    table.play("rule game=wastburg")
    names = [field.name for field in form(table, "new").fields]
    assert "sheet.traits" in names and not {"sheet.attitudes", "sheet.weapons"} & {*names}
    assert labels(form(table, "call").field("asked")) == ["ask", "tempt"]


def test_text_from_a_form_is_made_harmless(table):
    assert form(table, "note", text=" a\x1b[2Jb\n").request() == Declare(cmd.Note(text="a�[2Jb"))


@pytest.mark.parametrize("typed", ["42013", "4 2 0 1 3", "4,2,0,1,3,0"])
def test_the_six_attitudes_are_typed_in_one_field(table, typed):
    made = form(table, "new", name="Ida", **{"sheet.attitudes": typed})
    assert made.line() == "new Ida player=yes hargne=4 adresse=2 opportunisme=1 subtilite=3"


def test_a_seventh_attitude_is_refused_by_name(table):
    made = form(table, "new", name="Ida", **{"sheet.attitudes": "4201379"})
    with pytest.raises(Refusal) as caught:
        made.request()
    assert "“9”" in made.describe(caught.value)


def test_on_a_map_a_groups_members_strike_whom_they_reach_and_the_rest_wait(table):
    ambush(table).play("map 12x8", "put bastien B2", "put capucine H2")
    for number, square in enumerate(["H3", "B3", "G2", "A8", "B8", "C8", "D8", "E8"], 1):
        table.play(f"put sbire{number} {square}")
    attacks = form(table, "attack").request().command.parts
    assert [(attack.who[-1], *attack.targets) for attack in attacks] == [
        ("1", "Capucine"),
        ("2", "Bastien"),
        ("3", "Capucine"),
    ]
    named = form(table, "attack", who=["Sbire#2", "Sbire#4"], targets="Bastien")
    assert len(named.request().command.parts) == 2


def test_reinforcements_join_their_sheets_group(table):
    table.play("new Rat hargne=1", "new Cat hargne=2", "add Rat x3 group=Pack")
    assert form(table, "add", sheet="Rat", copies="2").request().command.group == "Pack"
    assert form(table, "add", sheet="Cat", copies="2").request().command.group is None
    assert "group" not in shown(form(table, "add", sheet="Cat"))


def test_a_new_wastburg_sheet_is_a_players(table):
    table.play("rule game=wastburg")
    table.session.submit(form(table, "new", name="Odon").request())
    assert table.state.characters["Odon"].sheet.player


def test_a_test_called_of_the_party_names_those_who_cannot_roll_it(table):
    table.play("new Al player=yes hargne=1", "new Bo player=yes hargne=1", "new Cy player=yes")
    assert form(table, "call").warning.endswith(": Cy")
    assert not form(table, "call", who="Al").warning


def test_a_group_casts_from_beyond_its_reach(table):
    table.play("new Al player=yes", 'new Mage hargne=2 talents="zap (HAR) 2"', "map 9x2")
    table.play("add Al at=A1", "add Mage x2 group at=F1", "fight", "put mage1 B1")
    spell = form(table, "attack", talent="zap", ranged="true").request().command
    assert [part.who for part in spell.parts] == ["Mage#1", "Mage#2"]


def test_a_form_and_a_line_leave_the_same_people_out_of_a_plural(table):
    table.play("new Al player=yes hargne=1", "new Bo player=yes hargne=1", "new Cy player=yes")
    made = form(table.play("add players"), "stance", who="@players", attitude="adresse")
    assert made.actors == ("Al", "Bo")
    assert made.request() == table.session.read("players: stance adresse")


def test_a_state_is_offered_for_those_who_just_failed(table):
    ambush(table).play("call players test dodge att=adresse", "players: answer successes=1/0")
    fear = form(table, "state", "Renaude", name="afraid")
    assert (labels(fear.field("people"))[0], fear.first_to_fill) == ("failed ×1", "name")
    assert fear.request() == table.session.read("state failed afraid")
    assert form(table.play("ok"), "state", "Renaude", name="x").line() == "state Renaude x"


def test_a_surrender_is_never_offered_for_a_players_character(table):
    ambush(table).play("kill sbire1", "hurt sbire5 1")
    assert not {"Sbire 1", "Bastien", "crew ×2"} & {*labels(form(table, "yield").field("people"))}
    assert form(table, "yield", "Renaude").line() == "yield Renaude"
    assert form(table, "yield", "Bastien").line() == 'yield "Sbire 5"'


def test_wake_offers_those_who_wait_and_chooses_the_known(table):
    table.play("new Rat", "add Rat x1", "add Rat x2 waiting", "add Rat x1 waiting hidden")
    wake = form(table, "wake")
    assert labels(wake.field("people")) == ["Rat 2", "Rat 3", "Rat 4", "foes ×3"]
    assert wake.line() == 'wake "Rat 2" "Rat 3"'


def test_an_area_says_whom_it_would_catch_allies_first(table):
    ambush(table, "Capucine").play("map 12x8", "put capucine A1", "put sbire1 F2", "put bastien G3")
    area = form(table, "attack", at="F3")
    assert area.line() == "Capucine: attack at=F3 radius=1"
    assert area.warning == "Allies in the area: Bastien · Foes in the area: Sbire 1"
    assert form(table, "attack", at="K8").warning == "The area catches nobody."
    table.play("hide sbire1")
    attack = form(Seat(table.session.campaign, "Capucine"), "attack")
    assert not {"at", "radius"} & {field.name for field in attack.fields}


def test_on_a_map_the_end_of_a_fight_asks_and_proposes_that_everyone_stays(table):
    end = VERBS["end"]
    assert at_once(ambush(table).session, end) == Declare(cmd.End())
    assert at_once(table.play("map 9x9").session, end) is None
    lines = [form(table, "end", **values).line() for values in ({}, {"keep": "yes"})]
    assert lines == ["end stay", "end keep"]


def test_a_spend_names_its_roll_only_after_several_answers(table):
    ambush(table).play("sbire1-2: attack bastien successes=2/2", "react successes=0")
    assert form(table, "exploit").field("to") is None
    table.play("react successes=0")
    assert labels(form(table, "exploit").field("to")) == ["the last", "Sbire 1", "Sbire 2"]
    assert form(table, "exploit", to="Sbire#1").line() == 'Bastien: exploit rank to="Sbire 1"'


def test_a_spend_may_go_to_ones_own_test_after_a_reaction_to_another(table):
    ambush(table).play("end keep", "bastien, capucine: test parry att=hargne successes=0/1")
    table.play("bastien: react to=Capucine successes=0")
    assert labels(form(table, "exploit").field("to")) == ["the last", "Bastien", "Capucine"]
    assert form(table, "exploit", to="Bastien").line() == "Bastien: exploit rank to=Bastien"
    names = [offer_name(offer, table.state) for offer in table.session.offers()]
    assert names
    assert not any("against Bastien" in name for name in names)


def test_a_form_opens_after_someone_who_failed_a_test_has_left(table):
    ambush(table).play("call sbire1 sbire2 test dodge", "sbire1: answer successes=0")
    table.play("sbire2: answer successes=0", "ok", "remove sbire2")
    assert form(table, "attack").line().startswith("Sbire 1")
    assert table.session.read("hurt failed 1").command.people == ("Sbire#1",)


def test_with_no_foe_standing_an_attack_starts_on_nobody(table):
    ambush(table, "Bastien").play("kill Renaude sbire1-8")
    attack = form(table, "attack")
    assert (attack.line(), attack.missing.name) == ("", "targets")
    assert form(table, "attack", targets="Capucine").line() == "Bastien: attack Capucine"


def test_a_prepared_fight_reopens_with_its_squares_and_its_map(table):
    table.play("new Rat", "prepare Den Rat x2 at=B2 Rat x1 hidden map=6x6 fog=on")
    before = table.state.prepared["Den"]
    verb, values = prepared(table.session, "Den")
    table.session.submit(Form(table.session, verb, {**values, "title": ["Lair"]}).request())
    assert table.state.prepared["Lair"] == before


def test_a_proposed_move_opens_as_it_would_be_played(table):
    ambush(table, "Capucine").play("attack sbire3 with=knife successes=0")
    command = cmd.Attack(who="Capucine", targets=("Renaude",))
    assert Form(table.session, *proposed(table.session, command)).request().command == command


def test_a_french_sheet_form_holds_no_english(table):
    table.session.french = True
    table.play("new Al shield=1 shield_side=left tactic=hunt")
    with speaking("fr"):
        made = form(table, "set", **{"sheet.player": "oui", "sheet.shield_side": "face"})
        assert made.line() == "modifier Al joueur=oui côté_bouclier=face"
        assert made.field("sheet.tactic").text == "traquer"
