import pytest

from tests.pilot import at_table
from tui.dialogs.export import ExportDialog
from tui.keys import Press


class Exporting:
    def __init__(self, table):
        self.copied, self.said = [], []
        self.dialog = ExportDialog(table.session, self.copied.append, self.said.append)

    def press(self, *keys):
        for key in keys:
            self.dialog.press(Press(key))
        return self

    def name(self, text):
        self.press("up", "ctrl+u").dialog.paste(text)
        return self

    @property
    def text(self):
        return "\n".join("".join(span.text for span in row) for row in self.dialog.rows(200, 30))


@pytest.fixture
def export(table):
    return Exporting(
        table.play("session One", "note Old.", "session Two", "note Été.", "secret Spy.")
    )


async def test_two_keys_save_the_players_story_of_this_session(table):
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
