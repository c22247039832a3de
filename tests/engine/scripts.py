"""Short ways to play the cast of cast.toml."""

from pathlib import Path

CAST = Path(__file__).with_name("cast.toml")


def run(table, script):
    """Play the lines of `script`, which semicolons separate."""
    return table.play(*(line.strip() for line in script.split(";") if line.strip()))


def refusal(table, script):
    """The code of the refusal that the last line of `script` meets."""
    earlier, _, last = script.rpartition(";")
    return run(table, earlier).refuses(last.strip()).code.value


def roll(table):
    return table.state.rolls[-1]


def outcome(table, target=None):
    """Success, quality and damage."""
    found = table.json["outcome"]
    found = found["targets"][target] if target else found
    return found["success"], found["quality"], found["damage"]


def marker(table):
    return table.json["fight"]["sequence"], table.json["fight"]["active"]


def order(table):
    return " ".join(table.json["fight"]["order"])


def turns(table, count):
    """Who has this turn and the following ones, `count` in all."""
    names = [marker(table)[1]]
    names += [marker(table.play("next"))[1] for _ in range(count - 1)]
    return " ".join(names)


def load_dice(table, faces):
    """The app's next dice. It must not ask for more; those left stay in the list returned."""
    left = [int(face) for face in faces]
    table.session.roll = lambda: left.pop(0)
    return left
