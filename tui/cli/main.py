"""The entry point. Each program is imported only when it is asked for."""

import argparse
import codecs
import errno
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from io import BufferedWriter, RawIOBase, TextIOWrapper
from pathlib import Path
from typing import TextIO

from engine.base.platform import WINDOWS
from engine.base.refusal import Refusal
from presentation.base import i18n
from presentation.base.ascii import to_ascii
from presentation.base.i18n import _
from tui.cli.arguments import build_parser
from tui.config import read_config

_SCREENS = (None, "demo", "play", "replay", "watch")
_INTERRUPTED = 130
_READER_LEFT = (errno.EPIPE, errno.EINVAL) if WINDOWS else (errno.EPIPE,)
_OUTPUT_LOST = (*_READER_LEFT, errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    config = read_config()
    i18n.speak(i18n.choose_language(_language_flag(argv), config.language))
    _buffer_output()
    _never_fail_to_print()
    args = build_parser().parse_args(argv, argparse.Namespace(config=config))
    if _goes_to(sys.stderr, args.file):
        return 1  # Even saying why would damage it.
    if _goes_to(sys.stdout, args.file):
        text = _("The output would be written into {path} itself. Send it to another file.")
        print(text.format(path=args.file), file=sys.stderr)
        return 1
    try:
        return _run(args)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:
        if isinstance(error, OSError) and error.errno in _OUTPUT_LOST:
            _give_up_output(error)
        else:
            from tui.crash import report_crash

            print(report_crash(error), file=sys.stderr)
        return 1


def _give_up_output(error: OSError) -> None:
    """A campaign's own write faults are refusals, so this one is standard output's."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes as it exits.
    if error.errno not in _READER_LEFT:  # A reader such as `head` is free to leave.
        text = _("The output could not be written: {reason}. The campaign is safe.")
        print(text.format(reason=error.strerror), file=sys.stderr)


def _run(args: argparse.Namespace) -> int:
    # Importing makes many objects and no garbage: collecting meanwhile only slows the start.
    gc.disable()
    program = import_module(f"tui.cli.{'screens' if args.program in _SCREENS else args.program}")
    gc.freeze()
    gc.enable()
    try:
        status: int = program.run(args)
    except Refusal as refusal:
        from presentation.refusals.describe import describe
        from tui.cli.output import warn

        # Whoever gives `--players` gave the path too, but a flaw would quote the file.
        for_players = args.players and ("path" not in refusal.facts or "flaw" in refusal.facts)
        public = for_players or args.seat is not None or args.program == "watch"
        warn(describe(refusal, public=public))
        return 1
    sys.stdout.flush()
    return status


def _language_flag(argv: Sequence[str]) -> str | None:
    """Read ahead of the others, so that `--help` speaks it too."""
    early = argparse.ArgumentParser(add_help=False)
    early.add_argument("--lang", nargs="?")
    flag: str | None = early.parse_known_args(argv)[0].lang
    return flag


def _goes_to(stream: TextIO, path: Path | None) -> bool:
    try:
        return path is not None and os.path.samestat(os.fstat(stream.fileno()), path.stat())
    except (OSError, ValueError):  # There is no such file, or the stream is not one.
        return False


def _buffer_output() -> None:
    """Under PYTHONUNBUFFERED, a write that a full disk cuts short would pass for a whole one."""
    raw = getattr(sys.stdout, "buffer", None)
    if isinstance(raw, RawIOBase):
        encoding = sys.stdout.encoding
        if sys.stdout is sys.__stdout__:  # Whoever replaced it has the closing of it.
            sys.stdout = TextIOWrapper(BufferedWriter(raw), encoding, line_buffering=True)


def _never_fail_to_print() -> None:
    def replace(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        return to_ascii(error.object[error.start : error.end]), error.end

    codecs.register_error("aubaine", replace)
    # Windows gives a pipe or a file its old code page, which has neither − nor →.
    encoding = "utf-8" if WINDOWS and "PYTHONIOENCODING" not in os.environ else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="aubaine")
