"""The other processes that play a forecast's fights."""

import pytest

from engine.base.record import changed
from engine.base.refusal import Refusal
from engine.forecast.series import forecast
from engine.forecast.workers import Fights, endings
from tests.forecast_workers import watch_workers
from tests.skirmish import HERO, THUG, lined_up


def test_nothing_in_the_current_folder_is_run_and_no_process_is_left(tmp_path, monkeypatch):
    for module in ("signal", "pickle", "engine"):
        (tmp_path / f"{module}.py").write_text("open('ran', 'w')")
    monkeypatch.chdir(tmp_path)
    workers = watch_workers(monkeypatch)
    *_, result = forecast(lined_up(HERO, THUG), 4, 1, cores=2)
    assert (result.fights, (tmp_path / "ran").exists()) == (4, False)
    assert [worker.poll() is not None for worker in workers] == [True, True]


@pytest.mark.parametrize("cores", [1, 2])
def test_an_error_in_a_fight_is_a_refusal_that_names_it(cores):
    broken = changed(lined_up(HERO, THUG), characters={})
    with pytest.raises(Refusal, match="failed") as raised:
        next(filter(None, endings(Fights(broken, 1, None), cores)))
    assert "KeyError" in raised.value.facts["cause"]
