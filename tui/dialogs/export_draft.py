"""What the export dialog would write, given the GM's wishes."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from engine.base.jobs import Job
from engine.history.landmarks import has
from engine.history.timeline import Timeline
from engine.model.events import MapLaid
from engine.players.view import players_view
from engine.storage.campaign import Campaign
from presentation.base.i18n import _, pgettext
from presentation.export.cutting import DISCORD_LIMIT, in_one_text, messages
from presentation.export.document import Edition, contents
from presentation.export.markup import MARKUPS, blocks
from presentation.export.parts import Paragraph, Part
from presentation.export.post import MARGIN, post
from presentation.phrases import people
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
        "format": "md",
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
        self.format = self.chosen.get("post_format") or self.chosen.get("format", "html")
        self.is_post = self.chosen["text"] == "post"
        self.fault = ""
        """Why a post's picture could not be drawn."""

    @cached_property
    def messages(self) -> list[str]:
        """The whole text: in one piece or, for Discord, in as many as it takes."""
        limit = DISCORD_LIMIT if self.format == "discord" else None
        return messages(self._contents(), self.format, limit)

    def blocks(self) -> Iterator[str]:
        """The text, worked out only as far as it is read. For a page, it is the page's story."""
        return blocks(self._contents(), MARKUPS.get(self.format, MARKUPS["md"]))

    def _contents(self) -> Iterator[Part]:
        if self.is_post:
            return post(self._timeline)
        if self.chosen["text"] == "sheets":
            party = (each.name for each in self._timeline.state.party if not each.dead)
            return iter(
                [Paragraph(_("A page to print for each: {who}.").format(who=people(party)))]
            )
        edition = Edition(
            players=self.chosen["players"],
            story=self.chosen["text"] == "story",
            session=self.chosen.get("session"),
            maps=self.chosen.get("maps", False),
        )
        return contents(self._timeline, self._path.stem, edition)

    def file_name(self) -> str:
        """The GM's version says so, lest it be posted by mistake. A post replaces no other."""
        stem, suffix = self._path.stem, _SUFFIXES[self.format]
        if self.is_post:
            names = (f"{stem}-{pgettext('file name', 'post')}-{number}" for number in count(1))
            taken = {path.stem for path in self._path.parent.glob("*")}
            return next(name for name in names if name not in taken) + suffix
        kinds = {
            "story": pgettext("file name", "story"),
            "journal": pgettext("file name", "journal"),
            "sheets": pgettext("file name", "sheets"),
        }
        words = [
            stem,
            kinds[self.chosen["text"]],
            str(self.chosen.get("session") or ""),
            "" if self.chosen["players"] else pgettext("file name", "gm"),
        ]
        return "-".join(filter(None, words)) + suffix

    def places(self, path: Path) -> list[Path]:
        """The files that it may write."""
        return [path, _picture_beside(path)] if self.is_post else [path]

    def files(self, path: Path) -> Job[dict[Path, bytes]]:
        """What to write there and, for a post, its picture beside it."""
        # The templates are slow to load, and most exports need none.
        if self.chosen["text"] == "sheets":
            from web.paper.sheets import printed_sheets

            secrets = not self.chosen["players"]
            text = printed_sheets(self._timeline.state, self._path.stem, secrets=secrets)
            return {path: text.encode()}
        if self.format == "html":
            from web.replay.page import writing

            players, session = self.chosen["players"], self.chosen.get("session")
            timeline = self._timeline.copy()  # A phone may play meanwhile.
            text = yield from writing(timeline, self._path.stem, players=players, session=session)
            return {path: text.encode()}
        png = self._picture() if self.is_post else None
        beside = {_picture_beside(path): png} if png else {}
        return beside | {path: in_one_text(self.messages).encode()}

    def _picture(self) -> bytes | None:
        try:
            from web.replay.picture import picture

            view = players_view(self._timeline.state)
            drawn = picture(view.known, view.shapes, MARGIN)
            return drawn.png() if drawn else None
        except Exception as error:  # The text has the map too, so the post is worth making.
            text = _("The map's picture could not be drawn: {reason}.")
            self.fault = text.format(reason=str(error) or type(error).__name__)
            return None

    def remember_format(self) -> None:
        """For the next post. It is a convenience, so its errors are ignored."""
        with suppress(OSError):
            _format_file().parent.mkdir(parents=True, exist_ok=True)
            _format_file().write_text(self.format, "ascii")


def _picture_beside(path: Path) -> Path:
    return path.with_name(f"{path.stem}.png")


def _format_file() -> Path:
    return state_folder() / "post-format"


def _settings(timeline: Timeline, wishes: Mapping[str, Any]) -> list[ExportSetting]:
    """Those that apply to the text wished for."""
    readers = {True: _("the players")}
    texts = {"story": _("the story"), "journal": _("the journal")}
    if timeline.state.party:
        texts["sheets"] = _("the sheets")
    text = ExportSetting("text", _("Text"), texts | {"post": _("since the last post")})
    anyone = ExportSetting("players", _("Readers"), readers | {False: _("the GM")})
    if wishes["text"] == "sheets" and "sheets" in texts:
        return [anyone, text]
    formats = {"discord": "Discord", "md": "Markdown", "bbcode": "BBCode"}
    if wishes["text"] == "post":
        return [
            ExportSetting("players", _("Readers"), readers),
            text,
            ExportSetting("post_format", _("Format"), formats),
        ]
    if wishes["text"] == "story":
        formats["html"] = _("replay page")
    settings = [
        anyone,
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
