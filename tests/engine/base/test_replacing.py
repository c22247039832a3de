from threading import Timer

import pytest

from engine.base import platform
from engine.base.replacing import replace_files
from tests.systems import posix_only


def test_a_file_is_replaced_although_someone_is_reading_it(tmp_path):
    (path := tmp_path / "links.json").write_bytes(b"old")
    with path.open("rb") as reader:
        Timer(0.05, reader.close).start()
        replace_files({path: b"new"})
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"new", [path])


@posix_only
@pytest.mark.parametrize(("private", "mode"), [(True, 0o600), (False, 0o644)])
def test_a_private_file_does_not_take_the_permissions_of_the_older_one(tmp_path, private, mode):
    (path := tmp_path / "file").write_bytes(b"old")
    path.chmod(0o644)
    replace_files({path: b"new"}, private=private)
    assert path.stat().st_mode & 0o777 == mode


@pytest.mark.parametrize(("windows", "tries"), [(True, 6), (False, 1)])
def test_a_lasting_refusal_is_raised(monkeypatch, windows, tries):
    made = []

    def refused():
        made.append(1)
        raise PermissionError

    monkeypatch.setattr(platform, "WINDOWS", windows)
    monkeypatch.setattr(platform, "sleep", lambda seconds: None)
    with pytest.raises(PermissionError):
        platform.once_free(refused)
    assert len(made) == tries
