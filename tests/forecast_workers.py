"""Watching the processes that a forecast starts."""

import subprocess


def watch_workers(monkeypatch):
    """The list to which each is added as it starts."""
    started = []

    class Watched(subprocess.Popen):
        def __init__(self, arguments, **options):
            super().__init__(arguments, **options)
            if "engine.forecast.workers" in arguments:
                started.append(self)

    monkeypatch.setattr(subprocess, "Popen", Watched)
    return started
