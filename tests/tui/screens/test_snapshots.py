from functools import partial

import pytest

from tools.screenshots import SHOTS, VOLLEY, Shot, app_for, pose

EVERY_SHOT = {
    **SHOTS,
    "wounds": Shot(VOLLEY, keys=("M",)),
    "wastburg": Shot(campaign="wastburg", keys=("down",)),
    "small": Shot(size=(60, 20)),
    "wide": Shot(VOLLEY, size=(130, 32)),
    "help": Shot(keys=("?",)),
    "recap": Shot((*VOLLEY, "end"), keys=("M",)),
}


@pytest.mark.parametrize("name", EVERY_SHOT)
def test_screen(name, snap_compare, tmp_path):
    shot = EVERY_SHOT[name]
    app = app_for(shot, tmp_path)
    assert snap_compare(app, run_before=partial(pose, shot), terminal_size=shot.size)
