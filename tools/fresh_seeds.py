"""Plays the tests' random games on fresh seeds for some minutes: `make test-fresh MINUTES=10`."""

import os
import random
import subprocess
import sys
from pathlib import Path
from time import monotonic

ROOT = Path(__file__).parent.parent


def seeded_tests() -> list[str]:
    """The files that take their games from `tests.random_play.seeds`."""
    paths = sorted(ROOT.glob("tests/**/test_*.py"))
    return [str(path.relative_to(ROOT)) for path in paths if "seeds(" in path.read_text("utf-8")]


def main(minutes: float) -> None:
    pytest = [sys.executable, "-m", "pytest", "-q", "-n", "auto", *seeded_tests()]
    end, rounds = monotonic() + 60 * minutes, 0
    while monotonic() < end:
        seed = random.randrange(10**9)
        if subprocess.run(pytest, env={**os.environ, "SEED": str(seed)}).returncode:
            sys.exit(f"Failed. To play that game again, run its test with SEED={seed}.")
        rounds += 1
    print(f"{rounds} rounds on fresh seeds, and no failure.")


if __name__ == "__main__":
    main(float(sys.argv[1]))
