"""A campaign in a scratch folder, played by typing at it."""

from datetime import UTC, datetime
from pathlib import Path

import pytest

from engine.base.refusal import Refusal
from engine.session.gm import GmSession
from engine.storage.campaign import Campaign
from presentation.log.narrator import Narrator
from presentation.refusals.describe import describe
from presentation.state_json import gm_json

ROOT = Path(__file__).parent.parent
ROSTER = ROOT / "campaigns" / "roster.toml"
NOON = datetime(2025, 3, 1, 12, 0, tzinfo=UTC)


class Table:
    def __init__(self, path, seed=1):
        self.path = path
        self.session = GmSession(Campaign.open(path, create=True), seed=seed, clock=lambda: NOON)

    def play(self, *lines):
        for line in lines:
            self.session.play(line)
        return self

    def refuses(self, line):
        """The refusal, once it is seen to have words and to have changed nothing."""
        before = self.path.read_bytes()
        with pytest.raises(Refusal) as caught:
            self.session.play(line)
        assert self.path.read_bytes() == before
        assert describe(caught.value)
        return caught.value

    @property
    def timeline(self):
        return self.session.timeline

    @property
    def state(self):
        return self.timeline.state

    @property
    def json(self):
        return gm_json(self.state, len(self.timeline.steps))

    def __getitem__(self, name):
        return self.json["characters"][name]

    def told(self):
        """The last step in the log's words, then what is pending."""
        narrator, last = Narrator(self.timeline), len(self.timeline.steps)
        lines = narrator.tell(self.timeline.moment(last)) + narrator.outlook(last)
        return [line.text for line in lines]
