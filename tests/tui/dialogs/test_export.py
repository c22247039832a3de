import errno
import re
from functools import partial
from itertools import count

import pytest

from engine.history.posts import last_post
from tests.pilot import at_table
from tests.table import Table
from tui.dialogs.export import ExportDialog
from tui.keys import Press


class Exporting:
    def __init__(self, table):
        self.copied, self.said = [], []
        self.dialog = ExportDialog(table.session, self.copied.append, self.said.append)

    def press(self, *keys):
        for key in keys:
            self.dialog.press(Press(key))
            while self.dialog.busy:
                self.dialog.work()
        return self

    def name(self, text):
        self.press("up", "ctrl+u").dialog.paste(text)
        return self

    @property
    def text(self):
        return "\n".join("".join(span.text for span in row) for row in self.dialog.rows(200, 30))


@pytest.fixture
def export(table):
    table.play("new Ada PC=yes", "add Ada")
    return Exporting(
        table.play("session One", "note Old.", "session Two", "note Été.", "secret Spy.")
    )


async def test_two_keys_save_the_players_story_of_this_session(table):
    table.play("new Ada PC=yes", "add Ada")
    table.play("session One", "note Old.", "session Two", "note Été.", "secret Spy.")
    async with at_table(table) as gm:
        await gm.press("X", "enter")
        assert "Saved as" in gm.text
    text = table.path.with_name("campaign-story-2.md").read_text("utf-8")
    assert ("Été." in text, "Old." in text, "Spy." in text) == (True, False, False)


def test_the_gms_version_says_that_it_holds_secrets(export):
    assert "Spy." not in export.text
    export.press("right", "down", "right", "down", "right", "down", "right")
    assert "includes your secrets" in export.text
    assert "campaign-journal-gm.txt" in export.text
    (copied,) = export.press("c").copied
    assert "[*]Note: Old." in copied
    assert "Spy." in copied


def test_the_replay_page_is_saved_and_not_copied(export, tmp_path):
    export.press("down", "down", "left", "left", "c", "enter")
    page = (tmp_path / "campaign-story-2.html").read_text("utf-8")
    assert (export.copied, "Été." in page, "Spy." in page) == ([], True, False)


async def test_two_keys_take_a_batch_to_the_clipboard_once_the_format_is_remembered(demo, tmp_path):
    async with at_table(demo) as gm:
        await gm.press("X", "down", "left", "down", "left", "c")
        await gm.type(":map 9x9", "enter")
        await gm.type("note The rain stops.", "enter", "escape")
        gm.keys_pressed = 0
        await gm.press("X")
        assert "The rain stops." in gm.text
        await gm.press("c")
        assert gm.keys_pressed == 2
        copied = gm.app.clipboard
    assert "[i]The rain stops.[/i]" in copied
    assert "Session" not in copied
    assert (tmp_path / "demo-post-2.txt").read_text("utf-8") == copied + "\n"
    assert (tmp_path / "demo-post-2.png").read_bytes().startswith(b"\x89PNG")
    assert last_post(demo.timeline).number == len(demo.timeline.steps)


@pytest.fixture
def long_post(table):
    return Exporting(
        table.play(
            "new Ada PC=yes", "add Ada", "post", *(f"note {n} {'rain ' * 180}" for n in range(5))
        )
    )


def test_discord_gets_parts_one_after_another_and_the_last_records_the_post(long_post, table):
    assert "Part 2 of 3 was sent to the clipboard" in long_post.press("c", "c").text
    assert (last_post(table.timeline).number, long_post.dialog.done) == (2, False)
    long_post.press("c")
    assert [re.findall(r"(\d) rain", part) for part in long_post.copied] == [
        ["0", "1"],
        ["2", "3"],
        ["4"],
    ]
    assert max(map(len, long_post.copied)) <= 2000
    assert (last_post(table.timeline).number, long_post.dialog.done) == (7, True)


def test_what_is_played_while_parts_are_copied_joins_the_rest(long_post, table):
    long_post.press("c")
    table.play("note Late.")
    long_post.dialog.refreshed()
    assert "Late." in long_post.press("c", "c").copied[2]


def test_a_step_that_the_post_lacks_is_not_marked_as_posted(long_post, table):
    Table(table.path).play("note Late.")
    assert not long_post.press("enter").dialog.done
    assert last_post(table.timeline).number == 2


def test_a_file_is_replaced_only_at_a_second_enter(export, tmp_path):
    (old := tmp_path / "mine.md").write_text("Mine")
    assert "already exists" in export.name("mine.md").press("enter").text
    assert (old.read_text(), export.dialog.done) == ("Mine", False)
    export.press("enter")
    assert "Été." in old.read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "fault"),
    [("campaign.toml", "for a campaign"), ("", "a name"), ("no/such.md", "could not be written")],
)
def test_a_bad_name_is_explained_and_nothing_is_lost(export, table, name, fault):
    before = table.path.read_bytes()
    assert fault in export.name(name).press("enter", "enter").text
    assert (table.path.read_bytes(), export.said) == (before, [])


@pytest.mark.parametrize("text", [[], ["right"]], ids=["story", "journal"])
def test_whatever_is_for_discord_is_cut_and_worded_for_it(demo, text):
    demo.play(*(f"note {n} {'rain ' * 180}" for n in range(5)), "end")
    export = Exporting(demo).press("down", *text, "down", "left", "c")
    (file,) = demo.path.parent.glob("*.md")
    assert file.name in export.text
    while not export.dialog.done:
        export.press("c")
    assert len(export.copied) > 2
    assert max(map(len, export.copied)) <= 2000
    assert not re.search(r"^(####|\|)", "\n".join(export.copied), re.MULTILINE)
    assert all(part in file.read_text("utf-8") for part in export.copied)


def test_a_copy_leaves_a_file_and_replaces_none(export, tmp_path):
    (old := tmp_path / "campaign-story-2.md").write_text("Mine")
    (copied,) = export.press("c").copied
    assert old.read_text() == "Mine"
    assert (tmp_path / "campaign-story-2 (2).md").read_text("utf-8") == copied + "\n"


def test_a_replacement_that_fails_leaves_the_old_file(export, tmp_path, monkeypatch):
    def disk_full(descriptor):
        raise OSError(errno.ENOSPC, "No space left")

    (old := tmp_path / "mine.md").write_text("Mine")
    before = set(tmp_path.iterdir())
    monkeypatch.setattr("engine.base.replacing.flush_to_disk", disk_full)
    assert "No space left" in export.name("mine.md").press("enter", "enter").text
    assert (old.read_text(), set(tmp_path.iterdir())) == ("Mine", before)


def test_a_post_is_made_even_if_its_picture_fails(demo, tmp_path, monkeypatch):
    def no_font(image):
        raise KeyError("no font")

    monkeypatch.setattr("web.replay.picture.MapImage.png", no_font)
    export = Exporting(demo.play("post", "map 9x9", "note Rain.")).press("enter")
    assert "picture could not be drawn" in export.said[0]
    assert "Rain." in (tmp_path / "demo-post-1.md").read_text("utf-8")
    assert last_post(demo.timeline).number == len(demo.timeline.steps)


def test_the_table_shows_how_far_a_page_has_got(export, monkeypatch):
    monkeypatch.setattr("tui.dialogs.export.monotonic", partial(next, count(0, 0.03)))
    export.press("down", "down", "left", "left").dialog.press(Press("enter"))
    assert export.dialog.busy
    assert re.search(r"Writing the page [█░]+ \d+%", export.text)
    assert export.press("up").dialog.done


def test_the_partys_sheets_are_saved_to_print(export, tmp_path):
    assert "for each: Ada." in export.press("down", "right", "right").text
    export.press("enter")
    assert "Ada" in (tmp_path / "campaign-sheets.html").read_text("utf-8")


@pytest.mark.parametrize("size", [(60, 20), (80, 24)])
async def test_the_option_chosen_is_in_sight_at_any_width(demo, size):
    async with at_table(demo, size) as gm:
        await gm.press("X", "down", "left")
        assert "since the last post" in gm.row("▶ Text")
