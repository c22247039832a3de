"""Gear as people write it."""

import pytest

from engine.importers.roster import read_pasted, roster_text
from engine.model.sheet import Gear, Morale, Sheet
from engine.sheets.faults import SheetFault, Unfit
from engine.sheets.gear import gear

KIT = (Gear("corde de soie", 1, 2), Gear("torche", 3, 0.5), Gear("gelders", 1200))
IDA = Sheet(name="Ida", gear=KIT, morale=Morale("flee", ("reeling", "alone")))


@pytest.mark.parametrize(
    "typed",
    [
        "corde de soie 2kg | torche x3 0.5kg | gelders x1200",
        "corde de soie (2 kg), torche 0,5 kg ×3; gelders x1 200",
        "corde de soie 2 kilos\n3 torche (500 g)\n1200 gelders",
        "corde de soie: 2kg | torche (x3, 0,5 kg) | gelders : 1200",
        "corde de soie 2KG | 3x torche 0.5kg each | gelders x1,200",
        '{ "corde de soie" = "2kg", torche = { nombre = 3, poids = 0.5 }, gelders = 1200 }',
        '[{ name = "corde de soie", kg = 2 }, "torche 3 .5kg", { name = "gelders", count = 1200 }]',
    ],
)
def test_every_way_gives_the_same_gear(typed):
    assert gear(typed) == KIT


@pytest.mark.parametrize("name", ["10 m de corde", "corde 10m", "Felix", "lettre n°3", "box"])
def test_a_measure_or_a_letter_is_part_of_the_name(name):
    assert gear(name) == (Gear(name),)


@pytest.mark.parametrize("name", ["sword +1", "potion (+2)", "+1 mail", "cursed ring -1"])
def test_so_is_a_bonus(name):
    assert gear(name) == (Gear(name),)
    assert gear(f"{name} x3 1kg") == (Gear(name, 3, 1),)


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("rope 2kg torch x3", SheetFault.NOT_GEAR),
        ("rope, 2kg", SheetFault.NOT_GEAR),
        ("rope x2 x3", SheetFault.NOT_GEAR),
        ("rope | Rope", SheetFault.GIVEN_TWICE),
        ("rope x1.5", SheetFault.NOT_WHOLE),
        ("rope x-1", SheetFault.OUT_OF_RANGE),
        ("gelders x1000001", SheetFault.OUT_OF_RANGE),
        ("anvil 1,250kg", SheetFault.AMBIGUOUS_NUMBER),
        ('[{ name = "rope", wieght = 2 }]', SheetFault.UNKNOWN_KEY),
        ("|".join(f"a{n}b" for n in range(201)), SheetFault.LIST_TOO_LONG),
    ],
)
def test_what_is_unclear_is_refused(typed, code):
    with pytest.raises(Unfit) as caught:
        gear(typed)
    assert caught.value.faults[0].code is code


@pytest.mark.parametrize(
    "text",
    [
        roster_text([IDA]),
        "Name,Gear,Morale\nIda,corde de soie 2kg|torche x3 0.5kg|gelders x1200,flee alone reeling",
        'Nom;Inventaire;gear.gelders;Moral\nIda;"corde de soie 2kg\ntorche x3 0,5kg";1 200;'
        "fuir à bout ou seule",
        "Nom : Ida\nMoral : fuit si à bout ou seule\n[b]Équipement[/b]\n- corde de soie (2 kg)\n"
        "- torche x3 0,5 kg\n- 1200 gelders",
    ],
)
def test_every_kind_of_roster_takes_it(text):
    assert read_pasted(text).sheets == (IDA,)


def test_on_a_forum_a_morale_that_is_none_of_ours_is_prose_or_a_talent():
    (sheet,) = read_pasted("Nom : Ida\nDIS 2\nMoral XX\n\nTAI 2\nMoral : au beau fixe").sheets
    assert (sheet.morale, sheet.talent("moral").rank) == (None, 2)
    assert sheet.notes == "Moral : au beau fixe"
