import pytest

from presentation.base.i18n import speak
from presentation.refusals.describe import describe


def test_a_blow_shows_all_its_arithmetic(demo):
    demo.play("next", "attack bastien range=medium from=left mod=1 dice=1244566")
    assert demo.told()[:2] == [
        "Capucine attacks Bastien (crossbow): 3 successes",
        "1 2 4 4 5 6 6 → 1, 2, 4+4=3 · 7 dice = adresse 4 + mastery 1 + target size 1 + modifier 1"
        " · rank 3 · 1 may be rerolled",
    ]
    assert demo.play("react dice=156", "ok").told() == [
        "Hit on Bastien, quality 1 = successes 3 − cancelled 1 − difficulty 1",
        "damage 1 = 1 × (power 2 + weapon 1 − armour 1 − shield 1)",
        "Bastien loses 1 box: 4/16, scratched.",
    ]


@pytest.mark.parametrize(
    ("line", "english", "french"),
    [
        ("Firmin: ask + dice=66", "Firmin asks: 6 6 → yes, and, and", "6 6 → oui, et… ×2"),
        ("add Sbire x2", "Sbire 3, Sbire 4 join.", "Sbire 4 arrivent."),
        ("state Bastien x mod=-1 for=2", "Bastien is now x (−1D, 2 turns).", "x » (−1D, 2 tours)."),
        ("remove sbire2", "Sbire 2 leaves.", "Sbire 2 s'en va."),
        ("set Bastien wounds=2", "Bastien: wounds 3 → 2.", "Bastien : blessures 3 → 2."),
    ],
)
def test_steps_in_both_languages(demo, line, english, french):
    assert demo.play(line).told()[0] == english
    speak("fr")
    assert demo.told()[0].endswith(french)


def test_a_ruling_is_marked(demo):
    assert demo.play("Renaude: walk force").told()[-1] == "Forced: the GM's ruling."


def test_no_english_key_or_value_reaches_a_french_line(ambush):
    speak("fr")
    told = ambush.play("set Thug sheet fearsome=yes shield_side=left tactic=hunt notes=yes").told()
    assert told[0] == (
        "Thug : effrayant non → oui ; côté bouclier face → gauche ; tactique – → traquer ;"
        " notes – → « yes »."
    )
    assert describe(ambush.refuses("set Ada armure=x")).startswith("Ada, armure :")


@pytest.mark.parametrize(
    ("script", "wanted"),
    [
        ("set ada dodge=4 load+=2", "Ada: dodge 3 → 4; load 0 kg → 2 kg."),
        ("set ada armour=1", "Nothing changes."),
        ("clock Gate 6 hidden", "A new clock, “Gate”: 0/6 (hidden)."),
        ("clock Gate 6; tick Gate +9", "“Gate” rises by 6: 6/6, full."),
        ("clock Gate 6; clock Gate off", "The clock “Gate” is removed."),
        ("describe Rain.", "The scene's text: Rain."),
        ("end; archive bo", "Bo goes to the archive."),
        ("scene Lair; note Rain.", "Secret, as no player's character is here: Rain."),
        ("Ada: intend breathe; Ada: withdraw", "Ada no longer intends: breathe"),
    ],
)
def test_what_a_campaign_adds_has_its_sentence(ambush, script, wanted):
    assert ambush.play(*script.split("; ")).told()[-1] == wanted


def test_the_log_says_when_a_load_costs_a_die(ambush):
    assert "costs 1 more die" in ambush.play("gain ada anvil kg=31").told()[-1]
    assert "gets 1 die back" in ambush.play("set ada gear-=anvil").told()[-1]
