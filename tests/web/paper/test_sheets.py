"""The printed sheets."""

import re

import pytest

from engine.base.refusal import Refusal
from presentation.base.i18n import speaking
from tests.engine.scripts import CAST, run
from tools.browser import chromium, find_chromium
from web.paper.sheets import printed_sheets


@pytest.fixture
def party(table):
    secrets = 'notes="A spy." alias=Magpie morale="flee alone"'
    return run(table, f'import {CAST}; set Ada gear="torch x3 0.5kg" {secrets}')


def pages(table, *names, secrets=False):
    """The text of each, by name."""
    html = printed_sheets(table.state, "Saga", names, secrets=secrets)
    found = re.findall(r"<article.*?</article>", html, re.DOTALL)
    texts = (" ".join(re.sub(r"<[^>]*>", " ", page).split()) for page in found)
    return dict(zip(re.findall("<h1>(.*?)</h1>", html), texts, strict=True))


def test_the_living_party_gets_a_page_each_with_the_crib_of_its_game(party):
    printed = pages(run(party, "kill Bruno; new Old PC=yes; archive Old"))
    assert list(printed) == ["Ada", "Céleste"]
    assert "torch ×3 1.5 kg" in printed["Ada"] and "épée fence 3 + 2 = 5" in printed["Ada"]
    assert ["Difficulty." in page for page in printed.values()] == [True, False]
    assert all("Questions." in page for page in printed.values())
    assert "Questions." not in pages(run(party, "rule game=cadwallon"))["Ada"]


def test_only_the_gms_version_has_notes_and_npcs_and_says_so(party):
    assert not re.search("spy|Magpie|flee|secrets", pages(party)["Ada"])
    with pytest.raises(Refusal) as caught:
        pages(party, "Troll")
    assert caught.value.code == "npc_sheet"
    printed = pages(party, "tro", "Ada", secrets=True)
    assert "A spy." in printed["Ada"] and printed["Troll"].startswith("The GM")


def test_users_text_stays_text(party):
    run(party, 'set Ada name="<script>x" traits+="<b>" gear+="<img src=y>"')
    assert not re.search("<script|<img|<li><b>", printed_sheets(party.state, "<i>", secrets=False))


@pytest.mark.skipif(find_chromium() is None, reason="needs Chromium")
def test_each_sheet_fills_one_page_of_a4(party):
    run(party, 'set Ada gear="{}"'.format(" | ".join(f"thing{n}a 1kg" for n in range(15))))
    with speaking("fr"), chromium() as browser:
        page = browser.new_page()
        page.set_content(printed_sheets(party.state, "Saga", secrets=False))
        pdf = page.pdf(prefer_css_page_size=True)
    assert len(re.findall(rb"/MediaBox \[0 0 59[45]\.\d+ 84[12]\.\d+\]", pdf)) == 3
