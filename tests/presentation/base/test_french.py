from datetime import UTC, datetime

import pytest

from presentation.base.french import joining, unbroken_html
from presentation.base.i18n import speaking
from presentation.base.spans import day
from presentation.phrases import turn_text


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("Le Masque", "au Masque, du Masque, que Le Masque"),
        ("les Rats", "aux Rats, des Rats, que les Rats"),
        ("La Fouine", "à La Fouine, de La Fouine, que La Fouine"),
        ("L'Ombre", "à L'Ombre, de L'Ombre, que L'Ombre"),
        ("Lestat", "à Lestat, de Lestat, que Lestat"),
        ("Ulric", "à Ulric, d'Ulric, qu'Ulric"),
        ("Éloi", "à Éloi, d'Éloi, qu'Éloi"),
        ("Ysolde", "à Ysolde, d'Ysolde, qu'Ysolde"),
        ("Yann", "à Yann, de Yann, que Yann"),
        ("Homme de main 2", "à Homme de main 2, d'Homme de main 2, qu'Homme de main 2"),
        ("Harpie", "à Harpie, de Harpie, que Harpie"),
        ("E5", "à E5, de E5, que E5"),
        ("{0} de Ulric", "à {0} de Ulric, de {0} de Ulric, que {0} de Ulric"),
    ],
)
def test_a_preposition_joins_the_name_after_it(name, wanted):
    assert joining("à {who}, de {who}, que {who}").format(who=name) == wanted


def test_only_the_messages_own_words_change():
    message = joining("{who} garde {what} près de {path}, à côté de {who}")
    told = message.format(who="Ulric", what="une lettre à Le Masque", path="essai.toml")
    assert told == "Ulric garde une lettre à Le Masque près de essai.toml, à côté d'Ulric"


@pytest.mark.parametrize(
    ("language", "turn", "date"),
    [("fr", "Au Masque de jouer", "15 août 2026"), ("en", "Le Masque's turn", "2026-08-15")],
)
def test_translated_messages_join_and_dates_are_local(language, turn, date):
    with speaking(language):
        assert turn_text("Le Masque") == turn
        assert day(datetime(2026, 8, 15, 12, tzinfo=UTC)) == date


def test_a_page_keeps_punctuation_with_its_words_and_sends_back_what_was_typed():
    kept = '<input value="Où ?"><textarea>« a »</textarea><script>a < b ? c : d</script>'
    shown = "<p>Ada : « Où ? » 5 % ; fin</p>"
    assert unbroken_html(kept + shown).replace("\xa0", "~") == (
        kept + "<p>Ada~: «~Où~?~» 5~%~; fin</p>"
    )


def test_a_page_keeps_a_figure_with_its_unit():
    shown = unbroken_html("<p>Sbire 2 dévale, subit 3 blessures et perd 1 dé</p>")
    assert shown.replace("\xa0", "~") == "<p>Sbire 2 dévale, subit 3~blessures et perd 1~dé</p>"


def test_a_page_keeps_a_pronoun_with_its_verb():
    shown = unbroken_html('<p class="a-t">croit-il, va-t-on, porte-plume, Sbire 1-3</p>')
    assert shown.replace("\N{WORD JOINER}", "+") == (
        '<p class="a-t">croit-+il, va-+t-+on, porte-plume, Sbire 1-3</p>'
    )
