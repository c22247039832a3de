"""The real program has its templates and static files. CI runs this on the wheel too."""

import re
from urllib.parse import urljoin

from tests.table import ROOT
from tests.web.served import Phone, serving


def test_every_page_and_all_that_it_loads_is_shipped_and_light(fight):
    fight.play("map tavern")
    loaded = set()
    with serving(fight.path) as (_process, links):
        for link in (links["seats"]["Ada"], links["spectator"] + "/"):
            due, size = [link], 0
            for url in due:
                answer = Phone(url).get().raise_for_status()
                size += answer.num_bytes_downloaded
                named = re.findall(r'"([./]*(?:static|\.)/[\w.]+)"', answer.text)
                due += {urljoin(url, name) for name in named} - set(due)
            assert size < 60_000
            loaded |= {url.rpartition("/")[2] for url in due[1:]}
        ada = Phone(links["seats"]["Ada"])
        assert "Attack" in ada.post("/menu", {}).text
        assert "Thug 1" in ada.post("/form", {"verb": "attack"}).text
        assert "Ask the GM" in Phone(ada.url + "x").get().text
    static = (ROOT / "web" / "static").iterdir()
    assert loaded == {path.name for path in static if path.stem not in ("replay", "paper")}
