"""What the export dialog would write, given the GM's wishes."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from engine.history.landmarks import has
from engine.history.timeline import Timeline
from engine.model.events import MapLaid
from engine.players.view import players_view
from engine.storage.campaign import Campaign
from presentation.base.i18n import _, pgettext
from presentation.export.cutting import DISCORD_LIMIT, in_one_text, messages
from presentation.export.document import Edition, document
from presentation.export.post import MARGIN, post
from tui.config import state_folder

_SUFFIXES = {"md": ".md", "discord": ".md", "bbcode": ".txt", "html": ".html"}


class ExportSetting(NamedTuple):
    field: str
    label: str
    options: Mapping[Any, str]
    """The first stands in for a wish that is not among them."""


def usual_wishes(timeline: Timeline) -> dict[str, Any]:
    """The players' story of the latest session or, once there has been a post, the next one."""
    wishes = {
        "text": "post" if timeline.posted else "story",
        "session": timeline.state.session or None,
    }
    with suppress(OSError):
        wishes["post_format"] = _format_file().read_text("ascii", "replace")
    return wishes


class ExportDraft:
    """Good until the campaign next changes."""

    def __init__(self, campaign: Campaign, wishes: Mapping[str, Any]) -> None:
        self._timeline, self._path = campaign.timeline, campaign.path
        self.settings = _settings(self._timeline, wishes)
        self.chosen: dict[str, Any] = {
            field: wish if (wish := wishes.get(field)) in options else next(iter(options))
            for field, _label, options in self.settings
        }
        self.format = self.chosen.get("post_format") or self.chosen["format"]
        self.parts: list[str] = []
        """Those of a post."""
        if self.format == "discord":
            self.parts = messages(post(self._timeline), "md", DISCORD_LIMIT)
        elif self.chosen["text"] == "post":
            self.parts = messages(post(self._timeline), self.format)

    def blocks(self) -> Iterable[str]:
        """The document. For a page, it is the story that the page holds."""
        edition = Edition(
            format="bbcode" if self.format == "bbcode" else "md",
            players=self.chosen["players"],
            story=self.chosen["text"] == "story",
            session=self.chosen.get("session"),
            maps=self.chosen.get("maps", False),
        )
        return document(self._timeline, self._path.stem, edition)

    def file_name(self) -> str:
        """The GM's version says so, lest it be posted by mistake. A post replaces no other."""
        stem, suffix = self._path.stem, _SUFFIXES[self.format]
        if self.parts:
            names = (f"{stem}-{pgettext('file name', 'post')}-{number}" for number in count(1))
            taken = {path.stem for path in self._path.parent.glob("*")}
            return next(name for name in names if name not in taken) + suffix
        story = self.chosen["text"] == "story"
        words = [
            stem,
            pgettext("file name", "story") if story else pgettext("file name", "journal"),
            str(self.chosen.get("session") or ""),
            "" if self.chosen["players"] else pgettext("file name", "gm"),
        ]
        return "-".join(filter(None, words)) + suffix

    def files(self, path: Path) -> dict[Path, bytes]:
        """What to write there and, for a post, its picture beside it."""
        # The templates are slow to load, and most exports need none.
        if self.format == "html":
            from web.replay.page import page

            players, session = self.chosen["players"], self.chosen.get("session")
            text = page(self._timeline, self._path.stem, players=players, session=session)
            return {path: text.encode()}
        if not self.parts:
            return {path: "".join(self.blocks()).encode()}
        from web.replay.picture import picture

        view = players_view(self._timeline.state)
        drawn = picture(view.known, view.shapes, MARGIN)
        beside = {path.with_name(f"{path.stem}.png"): drawn.png()} if drawn else {}
        return beside | {path: in_one_text(self.parts).encode()}

    def remember_format(self) -> None:
        """For the next post. It is a convenience, so its errors are ignored."""
        with suppress(OSError):
            _format_file().parent.mkdir(parents=True, exist_ok=True)
            _format_file().write_text(self.format, "ascii")


def _format_file() -> Path:
    return state_folder() / "post-format"


def _settings(timeline: Timeline, wishes: Mapping[str, Any]) -> list[ExportSetting]:
    """Those that apply to the text wished for."""
    readers = {True: _("the players")}
    texts = {"story": _("the story"), "journal": _("the journal"), "post": _("since the last post")}
    text = ExportSetting("text", _("Text"), texts)
    if wishes["text"] == "post":
        formats = {"discord": "Discord", "md": "Markdown", "bbcode": "BBCode"}
        return [
            ExportSetting("players", _("Readers"), readers),
            text,
            ExportSetting("post_format", _("Format"), formats),
        ]
    formats = {"md": "Markdown (Discord)", "bbcode": "BBCode"}
    if wishes["text"] == "story":
        formats["html"] = _("replay page")
    settings = [
        ExportSetting("players", _("Readers"), readers | {False: _("the GM")}),
        text,
        ExportSetting("format", _("Format"), formats),
    ]
    if last := timeline.state.session:
        numbers = {number: str(number) for number in range(1, last + 1)}
        settings.append(ExportSetting("session", _("Session"), {None: _("all")} | numbers))
    as_page = wishes.get("format") == "html" and "html" in formats
    if not as_page and any(has(step, MapLaid) for step in reversed(timeline.steps)):
        settings.append(ExportSetting("maps", _("Maps"), {False: _("no"), True: _("yes")}))
    return settings
