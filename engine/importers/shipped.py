"""The campaigns and rosters that come with Aubaine."""

from pathlib import Path

_ENGINE = Path(__file__).parent.parent


def shipped(name: str, *, french: bool = False) -> Path:
    """The path of a shipped file: inside the package in a wheel, beside it in a checkout."""
    inside = _ENGINE / "campaigns"
    folder = inside if inside.is_dir() else _ENGINE.parent / "campaigns"
    return folder / (f"{name}.fr.toml" if french else f"{name}.toml")
