"""`make test-lowest`: the tests, with each dependency at the lowest release that it allows.

They run in a scratch environment. Arguments go to pytest.
"""

import re
import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).parent.parent


def main() -> int:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    lowest = [re.sub("[>~]=", "==", requirement) for requirement in project["dependencies"]]
    print("Installing", *lowest, flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        venv.create(scratch, with_pip=True)
        python = Path(scratch) / "bin" / "python"
        install = [python, "-m", "pip", "install", "--quiet", "--editable", ".[dev]", *lowest]
        test = [python, "-m", "pytest", "-q", *(sys.argv[1:] or ["-n", "auto"])]
        return subprocess.call(install, cwd=ROOT) or subprocess.call(test, cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main())
