import asyncio
import inspect
import os
import shutil
import time

import pytest
from hypothesis import HealthCheck, settings

from presentation.base.i18n import speak
from tests.table import ROOT, Table

FROZEN_DEMO = ROOT / "tests" / "frozen" / "answers" / "0.1.0" / "demo.toml"

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("EXAMPLES", "40")),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """No test reads the developer's settings or writes to their folders."""
    home = tmp_path_factory.mktemp("home")
    for name in ("CONFIG", "DATA", "STATE", "CACHE"):
        monkeypatch.setenv(f"XDG_{name}_HOME", str(home / name.lower()))
    for name in ("HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):  # macOS, Windows
        monkeypatch.setenv(name, str(home))
    for name in ("NO_COLOR", "TEXTUAL_THEME", "AUBAINE_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("TZ", "UTC")
    if hasattr(time, "tzset"):
        time.tzset()
    speak("en")


@pytest.fixture
def table(tmp_path):
    """An empty campaign."""
    return Table(tmp_path / "campaign.toml")


@pytest.fixture
def demo(tmp_path):
    """0.1.0's demo, of eight combatants. Sbire 1 is to play, and Guetteur 1 is hidden."""
    return Table(shutil.copyfile(FROZEN_DEMO, tmp_path / "demo.toml"))


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs `async def` tests, which is all that a plugin would be needed for."""
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None
    names = inspect.signature(pyfuncitem.obj).parameters
    asyncio.run(pyfuncitem.obj(**{name: pyfuncitem.funcargs[name] for name in names}))
    return True
