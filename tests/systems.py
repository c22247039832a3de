"""Marks for tests that cannot run on every system."""

import pytest

from engine.base.platform import WINDOWS

posix_only = pytest.mark.skipif(WINDOWS, reason="needs POSIX")
