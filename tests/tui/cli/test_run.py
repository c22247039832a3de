import pytest


def test_it_stops_at_the_first_refusal_and_names_its_line(aubaine, table):
    done = aubaine("run", table.path, stdin="new Ada\n\n# fine\nadd Bob\nadd Ada\n")
    assert (done.status, done.out) == (1, "1 New sheet: Ada.\n")
    assert done.err.startswith("Line 4: No sheet is called “Bob”.")
    assert aubaine("show", table.path, "--json").lines[0]["step"] == 1


def test_json_has_one_line_for_each_command(aubaine, tmp_path):
    script = "new Ada\nadd Bob\nadd Ada\nundo"
    done = aubaine("run", tmp_path / "new.toml", "--json", "--keep-going", stdin=script)
    assert done.status == 1
    assert [line.get("step", line.get("code")) for line in done.lines] == [1, "unknown_name", 2, 1]


def test_the_state_as_json(aubaine, demo):
    script = "attack bastien capucine dice=126\nreact dice=156"
    state = aubaine("run", demo.path, "--json", stdin=script).lines[-1]
    assert state["rolls"] == [
        {"who": "Sbire 1", "kind": "action", "dice": [1, 2, 6], "threshold": 3, "successes": 2},
        {"who": "Bastien", "kind": "reaction", "dice": [1, 5, 6], "threshold": 2, "successes": 1},
    ]
    close = {"distance": None, "range": None, "from": "front"}
    first = {"success": True, "quality": 1, "damage": 3, **close}
    second = {"success": True, "quality": 2, "damage": 8, **close}
    assert state["outcome"] == {**first, "targets": {"Bastien": first, "Capucine": second}}
    assert state["characters"]["Aliénor"] == {
        "stance": "elegance", "action_reserve": 0, "reaction_reserve": 0, "wounds": 0,
        "wound_penalty": 0, "out": False, "dead": False, "hidden": False, "potential": 3,
        "aubaines": 1, "states": [], "supplies": {}, "unloaded": [], "at": None, "facing": None,
        "waiting": False, "alias": None, "intends": [], "gear": {}, "load": 0, "played_by": None,
        "archived": False,
    }  # fmt: skip
    assert aubaine("show", demo.path, "--json").lines == [state]


def test_a_seed_repeats_the_dice(aubaine, tmp_path):
    script = "new Ada player=yes\n" + "Ada: ask + +\n" * 5
    first, second = (aubaine("run", tmp_path / n, "--seed", 7, stdin=script) for n in "ab")
    assert first == second


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
def test_a_script_saved_by_any_editor(aubaine, table, encoding):
    done = aubaine("run", table.path, stdin="new Zoé\r\nadd zoe\r\n".encode(encoding))
    assert done.out.splitlines() == ["1 New sheet: Zoé.", "2 Zoé joins."]


def test_a_huge_line_is_one_refusal(aubaine, table):
    script = "note " + "é" * 500_000 + "\nnote short"
    done = aubaine("run", table.path, "--json", "--keep-going", stdin=script)
    assert [line.get("code") for line in done.lines] == ["line_too_long", None]


def test_a_correction_says_what_changed_or_what_stands_in_its_way(aubaine, demo):
    done = aubaine("run", demo.path, stdin="amend 13 attack sbire2 dice=1111")
    assert "16 Sbire 2: attack Bastien — Sbire 2 is out of action." in done.err
    done = aubaine("run", demo.path, stdin="strike 16\nundo")
    assert "Bastien: wounds 3/16, scratched → 0/16" in done.out
    assert "Undone: the correction of step 16" in done.out


def test_a_seat_gets_the_players_json_and_no_step_numbers(aubaine, demo):
    done = aubaine("run", demo.path, "--as", "firmin", "--json", stdin="ask dice=5")
    known = "pot stash clocks fight characters scene calls map marks"
    assert done.lines[0].keys() == set(known.split())
    assert aubaine("run", demo.path, "--as", "firmin", stdin="note hi").out == "Firmin: hi\n"


def test_a_seat_neither_seeds_nor_creates_nor_reads_of_damage(aubaine, demo, tmp_path):
    assert aubaine("run", demo.path, "--as", "firmin", "--seed", 1).status == 2
    assert aubaine("run", tmp_path / "new.toml", "--as", "firmin").status == 1
    assert not (tmp_path / "new.toml").exists()
    demo.path.write_text(demo.path.read_text("utf-8").replace("hidden =", "Guetteur ="), "utf-8")
    assert aubaine("run", demo.path, "--as", "firmin").err.endswith("Tell the GM.\n")


def test_either_language_writes_the_same_file(aubaine, tmp_path):
    scripts = {
        "en": "new Ada player=yes\nadd Ada hidden\nfight\nask risk=death dice=2",
        "fr": "nouveau Ada joueur=yes\najouter Ada caché\ncombat\ndemander risque=mort dés=2",
    }
    texts = set()
    for language, script in scripts.items():
        assert not aubaine("run", tmp_path / language, "--lang", language, stdin=script).status
        lines = (tmp_path / language).read_text("utf-8").splitlines()
        texts.add(tuple(line for line in lines if not line.startswith("time")))
    assert len(texts) == 1


@pytest.mark.parametrize("end", ["\r", "\r\n"])
def test_any_line_ending_ends_a_comment(aubaine, table, end):
    done = aubaine("run", table.path, stdin=end.join(["# First", "new One", "new Two"]))
    assert done.out.splitlines() == ["1 New sheet: One.", "2 New sheet: Two."]


def test_utf_16_is_named_as_the_cause(aubaine, table):
    done = aubaine("run", table.path, stdin="note One".encode("utf-16"))
    assert (done.status, done.err) == (
        1,
        "These commands were saved as UTF-16. Save them as UTF-8.\n",
    )


def test_cues_are_printed_and_in_the_json_for_the_gm_alone(aubaine, tmp_path):
    script = "new Ada PC=yes\nscene Cave\ndescribe Tallow.\nmap 9x1\nmark dust H1 hidden\n"
    script += "add Ada at=A1\nmarch I1\nundo"
    told = aubaine("run", tmp_path / "told.toml", stdin=script).out.splitlines()
    assert [line for line in told if line.startswith("»")] == ["» Tallow.", "» H1: dust"]
    states = aubaine("run", tmp_path / "json.toml", "--json", stdin=script).lines
    assert [state["cues"] for state in states[4:]] == [[], ["Tallow."], ["dust"], []]
    seated = aubaine("run", tmp_path / "json.toml", "--as", "Ada", stdin="march I1")
    assert (seated.status, "dust" in seated.out) == (0, False)
    assert aubaine("show", tmp_path / "json.toml", "--json").lines[0]["cues"] == ["dust"]
