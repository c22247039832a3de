"""Fields as they are typed after `new` and `set`."""

import pytest
from attrs import evolve

from engine.base.refusal import Refusal
from engine.model.sheet import Sheet, Talent, Weapon
from engine.rules.attitudes import Attitude
from engine.sheets.edit import edit_sheet
from engine.sheets.faults import SheetFault
from engine.sheets.keys import KEYS, canonical_key
from presentation.refusals.describe import describe

STRIKE, DODGE = Talent("strike", Attitude.HARGNE, 2), Talent("dodge", Attitude.OPPORTUNISME, 1)
AXE, BOW = Weapon("axe", "strike", 2), Weapon("long bow", "shoot", 1, ranged=True)
ADA = Sheet(
    name="Ada", size=4, attitudes={Attitude.HARGNE: 3}, talents=(STRIKE,), trades={"cook": 1}
)


@pytest.mark.parametrize(
    ("typed", "changes"),
    [
        ("TAI=2 puissance=4 Move=5", {"size": 2, "power": 4, "move": 5}),
        ("size=", {"size": 3}),
        ('name=" Ada  Lee "', {"name": "Ada Lee"}),
        ("PJ=oui effrayant=x", {"player": True, "fearsome": True}),
        ("charge=12,5kg", {"load": 12.5}),
        ("attitude=ÉLÉ", {"stance": Attitude.ELEGANCE}),
        ("côté_bouclier=droite", {"shield_side": "right"}),
        ("ADR=2", {"attitudes": {Attitude.HARGNE: 3, Attitude.ADRESSE: 2}}),
        ("HAR=0", {"attitudes": {}}),
        ('DIS=1 attitudes="ADR 2"', {"attitudes": {Attitude.ADRESSE: 2, Attitude.DISCIPLINE: 1}}),
        ('talents="dodge (OPP) 1"', {"talents": (DODGE,)}),
        ('talents="dodge 1 (OPP), strike (HAR) 2"', {"talents": (STRIKE, DODGE)}),
        ("dodge(OPP)=1", {"talents": (STRIKE, DODGE)}),
        ("talents.opp.dodge=1", {"talents": (STRIKE, DODGE)}),
        ("talents.opportunisme={ dodge = 1 }", {"talents": (STRIKE, DODGE)}),
        ("Strike=4", {"talents": (evolve(STRIKE, rank=4),)}),
        ("strike=0", {"talents": ()}),
        ("strike(ADR)=2", {"talents": (evolve(STRIKE, attitude=Attitude.ADRESSE),)}),
        ("MAI=STRIKE", {"mastery": "strike"}),
        ("DEF=dodge dodge(OPP)=1", {"defence": "dodge", "talents": (STRIKE, DODGE)}),
        ('trades="soldier 2 | thief 1"', {"trades": {"soldier": 2, "thief": 1}}),
        ("métiers.thief=2", {"trades": {"cook": 1, "thief": 2}}),
        ('armes="axe (strike 2) | long bow (shoot 1 ranged)"', {"weapons": (AXE, BOW)}),
        ('weapons="axe (Strike +2), long bow (shoot 1 à distance)"', {"weapons": (AXE, BOW)}),
        ('weapons="stick (strike -1)"', {"weapons": (Weapon("stick", "strike", -1),)}),
        ('weapons=[{ name = "axe", talent = "strike", damage = 2 }]', {"weapons": (AXE,)}),
        ('traits="Small, but fierce | [Ex] spy"', {"traits": ("Small, but fierce", "[Ex] spy")}),
        ('traits=["This | that", "Bold"]', {"traits": ("This | that", "Bold")}),
    ],
)
def test_set_changes_only_what_it_names(table, typed, changes):
    table.play('new Ada size=4 HAR=3 strike(HAR)=2 trades="cook 1"', f"set Ada {typed}")
    assert type(table)(table.path).state.characters["Ada"].sheet == evolve(ADA, **changes)


def test_new_starts_from_a_model_and_leaves_it_alone(table):
    table.play('new Ada size=4 HAR=3 strike(HAR)=2 trades="cook 1"', "new Bob like=Ada armour=2")
    sheets = [character.sheet for character in table.state.sheets]
    assert sheets == [ADA, evolve(ADA, name="Bob", armour=2)]


@pytest.mark.parametrize(
    ("fields", "code", "near"),
    [
        ({"sise": "3"}, SheetFault.UNKNOWN_KEY, "size"),
        ({"strik": "3"}, SheetFault.UNKNOWN_KEY, "strike"),
        ({"courage": "3"}, SheetFault.DERIVED_KEY, None),
        ({"size": "3", "TAI": "4"}, SheetFault.GIVEN_TWICE, None),
        ({"traits": "Têtu | tetu"}, SheetFault.GIVEN_TWICE, None),
        ({"name": " "}, SheetFault.NO_NAME, None),
        ({"size": "nan"}, SheetFault.NOT_A_NUMBER, None),
        ({"size": "2,5"}, SheetFault.NOT_WHOLE, None),
        ({"size": "0"}, SheetFault.OUT_OF_RANGE, None),
        ({"load": "1e999"}, SheetFault.OUT_OF_RANGE, None),
        ({"strike": "6"}, SheetFault.OUT_OF_RANGE, None),
        ({"player": "maybe"}, SheetFault.NOT_A_FLAG, None),
        ({"stance": "hragne"}, SheetFault.NOT_AN_ATTITUDE, "hargne"),
        ({"shield_side": "back"}, SheetFault.NOT_A_SHIELD_SIDE, None),
        ({"trades": "soldier 2 thief 1"}, SheetFault.NOT_RANKED, None),
        ({"talents": "dodge 2"}, SheetFault.NOT_A_TALENT, None),
        ({"weapons": "axe"}, SheetFault.NOT_A_WEAPON, None),
        ({"weapons": "axe (strke 2)"}, SheetFault.MISSPELT_TALENT, "strike"),
        ({"traits": '["open'}, SheetFault.BAD_INLINE, None),
        ({"traits": '["a", ["deep"]]'}, SheetFault.NOT_TEXT, None),
        ({"mastery": "strke"}, SheetFault.NO_SUCH_TALENT, "strike"),
        ({"defence": "strike", "talents": ""}, SheetFault.NO_SUCH_TALENT, None),
    ],
)
def test_a_wrong_field_is_refused(fields, code, near):
    with pytest.raises(Refusal) as caught:
        edit_sheet(ADA, fields)
    (fault,) = caught.value.facts["faults"]
    assert (fault.code, fault.near) == (code, (near,) if near else ())
    assert fault.field in fields


def test_every_fault_of_a_line_is_said_at_once(table):
    refusal = table.refuses('new Ada size=big trades="cook 1 | spy 1,5" PJ=maybe')
    assert describe(refusal).splitlines() == [
        "Ada, size: “big” is not a number.",
        "Ada, trades, spy 1,5: “1,5” is not a whole number.",
        "Ada, player: “maybe” is neither yes nor no.",
    ]


@pytest.mark.parametrize("key", KEYS, ids=lambda key: key.name)
def test_no_spelling_stands_for_another_key(key):
    spellings = [*key.spellings, key.french.upper().replace("_", " ")]
    assert {canonical_key(spelling) for spelling in spellings} == {key.name}
