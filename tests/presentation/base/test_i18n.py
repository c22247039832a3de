import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from presentation.base.i18n import _, choose_language, first_spoken, speak, speaking


@pytest.mark.parametrize(
    ("variables", "wanted"),
    [
        ({"LANGUAGE": "br:fr", "LANG": "en_GB.UTF-8"}, "fr"),
        ({"LANGUAGE": "en:fr", "LANG": "fr_FR.UTF-8"}, "en"),
        ({"LANGUAGE": "de:it", "LANG": "de_DE"}, "en"),
        ({"LC_ALL": "C", "LANG": "fr_FR"}, "en"),
        ({"LC_MESSAGES": "fr_BE@euro", "LANG": "nl_BE"}, "fr"),
        ({"LC_CTYPE": "fr_FR.UTF-8", "LANG": ""}, "fr"),
        ({"LC_CTYPE": "fr_FR.UTF-8", "LANG": "en_US"}, "en"),
        ({"LANG": "frr_DE"}, "en"),
    ],
)
def test_the_locale_is_read_as_gettext_reads_it(monkeypatch, variables, wanted):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert choose_language() == wanted


@pytest.mark.parametrize(
    ("wishes", "wanted"),
    [(["de", " fr-CA;q=0.8", "en"], "fr"), (["French_Canada.1252"], "fr"), (["de", ""], None)],
)
def test_browsers_and_windows_name_languages_their_own_way(wishes, wanted):
    assert first_spoken(wishes) == wanted


async def test_each_task_keeps_its_own_language():
    async def caller(language):
        with speaking(language):
            await asyncio.sleep(0)
            return _("Fight")

    assert await asyncio.gather(caller("fr"), caller("en")) == ["Combat", "Fight"]
    assert _("Fight") == "Fight"


def test_a_new_thread_speaks_the_language_of_the_process():
    speak("fr")
    with speaking("en"), ThreadPoolExecutor() as pool:
        assert (_("Fight"), pool.submit(_, "Fight").result()) == ("Fight", "Combat")
