import pytest

from tests.engine.storage.samples import WHOLE


@pytest.fixture
def campaign_file(tmp_path):
    """The sample campaign: eight entries, five steps."""
    path = tmp_path / "cellar.toml"
    path.write_bytes(WHOLE)
    return path
