"""`make test-windows`: part of the tests, run by a Windows Python under Wine.

It needs wine, x86_64-w64-mingw32-gcc and micromamba on the PATH. Arguments go to pytest, in place
of the usual list of tests.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent
HOME = ROOT / ".venv" / "wine"
PYTHON = HOME / "python"

TESTS = (
    "tests/engine/base/test_platform.py",
    "tests/engine/base/test_replacing.py",
    "tests/engine/storage",
    "tests/engine/importers",
    "tests/frozen",
    "tests/tui",
    "tests/web/server",
    "--ignore=tests/tui/screens/test_snapshots.py",
)
# pip reads markers as this machine would, so what only Windows needs is named here.
TEST_PACKAGES = ("pytest<9", "hypothesis", "httpx", "openpyxl", "pip", "colorama")

# Wine 8 lacks this system library, from which Rust's extensions draw their random seeds.
BCRYPTPRIMITIVES = """
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
    return RtlGenRandom(data, (ULONG)size);
}
"""


ENVIRONMENT = os.environ | {
    "WINEPREFIX": str(HOME / "prefix"),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml=",  # Or Wine offers to download Mono and Gecko.
    "WINEPATH": str(PYTHON / "Library" / "bin"),
    "PYTHONPATH": f"Z:{ROOT}",
    "PYTHONPYCACHEPREFIX": f"Z:{HOME / 'bytecode'}",
    "AUBAINE_UNDER_TEST": f"Z:{PYTHON / 'Scripts' / 'aubaine.exe'}",
}


def run(*command: object, **options) -> None:
    subprocess.run(list(map(str, command)), check=True, **options)


def run_python(*arguments: object) -> None:
    """Run the Windows Python, and exit if it fails. It starts on pipes, but not on a file."""
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    command = list(map(str, ["wine", PYTHON / "python.exe", *arguments]))
    with subprocess.Popen(command, cwd=ROOT, env=ENVIRONMENT, **streams) as process:
        while output := process.stdout.read1():
            sys.stdout.buffer.write(output)
            sys.stdout.flush()
    if process.returncode:
        sys.exit(process.returncode)


def install() -> None:
    shutil.rmtree(HOME, ignore_errors=True)
    conda = ("--platform", "win-64", "--channel", "conda-forge", "--override-channels")
    run("micromamba", "create", "--yes", "--quiet", "--prefix", PYTHON, *conda, "python=3.11")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wheels = ("--platform", "win_amd64", "--python-version", "3.11", "--only-binary", ":all:")
    into = ("--upgrade", "--target", PYTHON / "Lib" / "site-packages")
    packages = (*project["dependencies"], *TEST_PACKAGES)
    run(sys.executable, "-m", "pip", "install", "-qq", *wheels, *into, *packages)
    library = ("-shared", "-o", PYTHON / "bcryptprimitives.dll")
    run("x86_64-w64-mingw32-gcc", *library, "-x", "c", "-", input=BCRYPTPRIMITIVES.encode())
    run("wine", "winecfg", "-v", "win10", env=ENVIRONMENT)
    # This gives aubaine.exe and the version. The code that runs is still the checkout's.
    run(sys.executable, "-m", "pip", "wheel", "-qq", "--no-deps", "--wheel-dir", HOME, ROOT)
    (wheel,) = HOME.glob("*.whl")
    run_python("-m", "pip", "install", "-qq", "--no-deps", "--no-index", f"Z:{wheel}")
    (HOME / "installed").touch()


def main() -> None:
    needed = ("wine", "x86_64-w64-mingw32-gcc", "micromamba")
    if missing := [program for program in needed if not shutil.which(program)]:
        sys.exit(f"Not on the PATH: {', '.join(missing)}")
    stamp = HOME / "installed"
    if not stamp.exists() or stamp.stat().st_mtime < (ROOT / "pyproject.toml").stat().st_mtime:
        install()
    run_python("-m", "pytest", "-q", "-rfE", "-p", "no:cacheprovider", *(sys.argv[1:] or TESTS))


if __name__ == "__main__":
    main()
