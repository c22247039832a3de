import gettext
import re
from io import BytesIO
from string import Formatter

import pytest
from babel.messages.mofile import write_mo

from engine.base.refusal import Impossible, MapImpossible, Rule
from engine.language.head import read_head
from engine.language.scope import Scope
from engine.language.verbs import find_verb
from engine.model.state import State
from presentation.base.i18n import _, choose_language, speak, speaking
from presentation.phrases import dice_count
from tools.translations import FRENCH, french, template
from tui.keys import KEYS, key_of


def pairs():
    for message in french():
        if message.pluralizable:
            yield from zip(message.id, message.string, strict=True)
        elif message.id:
            yield message.id, message.string


def test_no_message_is_missing_or_left_over():
    assert {(m.id, m.context) for m in french()} == {(m.id, m.context) for m in template()}
    assert [english for english, translated in pairs() if not translated] == []
    assert [m.id for m in french() if m.id and m.fuzzy] == []  # These would not be compiled.


def test_the_compiled_catalogue_is_up_to_date():
    compiled = BytesIO()
    write_mo(compiled, french())
    ours, shipped = (
        gettext.GNUTranslations(BytesIO(data))._catalog | {"": ""}
        for data in (compiled.getvalue(), FRENCH.with_suffix(".mo").read_bytes())
    )
    assert ours == shipped


def test_each_translation_has_the_same_blanks_to_fill():
    def blanks(text):
        return {name for _text, name, *_rest in Formatter().parse(text) if name}

    assert [english for english, text in pairs() if blanks(english) != blanks(text)] == []


def test_the_verbs_that_messages_suggest_exist_in_that_language():
    for english, translated in pairs():
        verbs = [find_verb(word) for word in re.findall(r"`(\w+)`", english)]
        for verb in filter(None, verbs):
            assert f"`{verb.french}`" in translated


def test_the_french_label_of_a_verbs_key_works_as_that_verb():
    with speaking("fr"):
        labels = {
            id: _(key.label) for id, key in KEYS.items() if key_of(id) == id and find_verb(id)
        }
    del labels["put"]  # Its key opens a whole mode, of which the verb is a part.
    assert {"Se coucher", "Tenter", "Rétablir"} <= {*labels.values()}
    heads = {id: read_head(f"{label} x", Scope(State())).verb for id, label in labels.items()}
    assert heads == labels
    assert [label for id, label in labels.items() if find_verb(label) is not find_verb(id)] == []


def test_french_has_a_space_before_its_double_signs():
    assert [text for _english, text in pairs() if re.search(r"\w[;?!]|\w: |«\S|\S»", text)] == []


@pytest.mark.parametrize(
    ("in_english", "in_french"),
    [
        (r"(?i)\bbox(es)?\b", r"(?i)\bcases?\b"),
        ("", r"(?i)\balign|espérance|en retrait|march\w+ sur"),
        (r"\{(who|target)\}", r"\} (est|sont|n'est pas|n'est plus|reste|semble) \w+(é|és|u|is)\b"),
        (r"^\{who\} .*state", r"(?<!« )\{state\}"),
        ("", r"\b(name|player|armour|side|dice|successes|win|target|to|at|hidden|for)="),
        ("", r"\b(?:[Àà]|[Dd]e|[Qq]ue) \{(?:names|people|party|targets)\}"),
        ("", r"\b(?:[dDlL]'|[Aa]u |[Dd]u |[Ll][ea] )\{(?:who|target|name|foe|attacker)\}"),
    ],
    ids=[
        "a wound is no square",
        "words that were dropped",
        "agreement with a person",
        "a state is quoted",
        "English keys",
        "a preposition before a list",
        "an article before a name",
    ],
)
def test_french_is_free_of(in_english, in_french):
    concerned = (text for english, text in pairs() if re.search(in_english, english))
    assert [text for text in concerned if re.search(in_french, text)] == []


@pytest.mark.parametrize(
    ("language", "wanted"), [("en", "0 dice, 1 die, 2 dice"), ("fr", "0 dé, 1 dé, 2 dés")]
)
def test_plurals(language, wanted):
    speak(language)
    assert ", ".join(map(dice_count, range(3))) == wanted


@pytest.mark.parametrize(
    ("flag", "variable", "configured", "locale", "wanted"),
    [
        (None, "", None, "fr_CA.UTF-8", "fr"),
        (None, "", "en", "fr_FR", "en"),
        (None, "fr", "en", "C", "fr"),
        ("en", "fr", "fr", "fr_FR", "en"),
        (None, "", None, "de_DE", "en"),
    ],
)
def test_what_chooses_the_language(monkeypatch, flag, variable, configured, locale, wanted):
    monkeypatch.setenv("AUBAINE_LANG", variable)
    monkeypatch.setenv("LANG", locale)
    assert choose_language(flag, configured) == wanted


@pytest.mark.parametrize("kind", [Rule, Impossible, MapImpossible])
def test_what_a_phone_may_read_of_a_refusal_has_no_command_line(kind):
    public = [(code.message.cause, code.message.detail) for code in kind if code.message.public]
    texts = [text for pair in public for text in pair if isinstance(text, str)]
    assert texts
    assert [text for text in texts if "`" in text] == []


def test_a_message_is_translated_even_if_it_is_also_a_singular():
    speak("fr")
    counted = [message for message in french() if message.pluralizable]
    assert [_(each.id[0]) for each in counted] == [each.string[0] for each in counted]
