import os
import sys
from pathlib import Path

import pytest


@pytest.fixture
def program():
    """CI points this at a wheel installed away from the checkout."""
    return os.environ.get("AUBAINE_UNDER_TEST") or str(Path(sys.executable).with_name("aubaine"))
