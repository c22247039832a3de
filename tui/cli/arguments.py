"""The programs and their flags. This is all that `--help` has to import."""

import argparse
import sys
from argparse import (
    SUPPRESS,
    Action,
    ArgumentParser,
    ArgumentTypeError,
    Namespace,
    RawDescriptionHelpFormatter,
)
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from presentation.base.i18n import N_, _

SHELLS = ("bash", "zsh", "tcsh")
_ANY_FILE = {"bash": "_shtab_compgen_files", "zsh": "_files", "tcsh": "f"}

# What argparse says by itself. It ships with no translation, so it is given ours.
_ARGPARSE = (
    N_("usage: "),
    N_("positional arguments"),
    N_("options"),
    N_("show this help message and exit"),
    N_("%(prog)s: error: %(message)s\n"),
    N_("the following arguments are required: %s"),
    N_("unrecognized arguments: %s"),
    N_("expected one argument"),
    N_("not allowed with argument %s"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
    N_("invalid %(type)s value: %(value)r"),
)


def build_parser() -> ArgumentParser:
    vars(argparse)["_"] = _
    parser = ArgumentParser(
        prog="aubaine",
        description=_("An encounter manager for Cadwallon and Wastburg game masters."),
        epilog=_("With no program, it lists your recent campaigns.")
        + "\n\n"
        + _examples("demo", "play brawl.toml", "odds test 5 3"),
        formatter_class=RawDescriptionHelpFormatter,
    )
    _add_shared(parser)
    parser.add_argument("--version", action=_Version, nargs=0, help=_("print the version"))
    parser.add_argument(
        "--completion", action=_Completion, choices=SHELLS, help=_("print a completion script")
    )
    parser.set_defaults(lang=None, ascii=False, seat=None, players=False, file=None)
    programs = parser.add_subparsers(dest="program", metavar=_("PROGRAM"))

    def program(name: str, summary: str, *examples: str, file: bool = True) -> ArgumentParser:
        sub = programs.add_parser(
            name,
            help=summary,
            description=summary,
            epilog=_examples(*examples),
            formatter_class=RawDescriptionHelpFormatter,
        )
        _add_shared(sub)
        if file:
            _add_path(sub, "file", _("FILE"), _("the campaign's file"))
        return sub

    _add_screens(program)
    _add_serve(program)
    _add_readers(program)
    _add_export(program)
    _add_run(program)
    _add_chances(program)
    return parser


Program = Callable[..., ArgumentParser]


def _add_screens(program: Program) -> None:
    demo = program("demo", _("try a fight in progress, on a scratch copy"), "demo", file=False)
    which = demo.add_mutually_exclusive_group()
    which.add_argument("--replay", action="store_true", help=_("replay a finished campaign"))
    which.add_argument("--wastburg", action="store_true", help=_("try an evening of Wastburg"))
    program("play", _("run the GM's table; creates the file if missing"), "play brawl.toml")
    _add_players(program("replay", _("step through the log, read-only"), "replay brawl.toml"))
    watch = program(
        "watch", _("follow live as a player"), "watch brawl.toml", "watch brawl.toml --as Firmin"
    )
    _add_seat(watch)


def _add_serve(program: Program) -> None:
    serve = program(
        "serve",
        _("let players join from their phones"),
        "serve brawl.toml --host 0.0.0.0",
        "serve brawl.toml --url https://table.example.org",
        "serve brawl.toml --renew Firmin",
    )
    serve.add_argument(
        "--host",
        default="127.0.0.1",
        metavar=_("ADDRESS"),
        help=_("where to listen; 0.0.0.0 is the local network"),
    )
    serve.add_argument("--port", type=_whole(0, 65535), metavar="N", help=_("0 takes a free one"))
    serve.add_argument(
        "--url", metavar=_("BASE"), help=_("the address of a tunnel or proxy in front")
    )
    serve.add_argument(
        "--renew",
        nargs="?",
        const="",
        metavar=_("NAME"),
        help=_("replace this player's link, or else the shared screen's, and exit"),
    )
    serve.add_argument("--attached", action="store_true", help=SUPPRESS)  # How the table runs it.
    _add_json(serve)


def _add_readers(program: Program) -> None:
    show = program("show", _("print the state"), "show brawl.toml --at 12 --json")
    _add_json(show)
    _add_at(show)
    _add_players(show)

    program("check", _("validate a campaign, a roster or a map"), "check party.csv")

    fork = program("fork", _("start a new campaign from a step"), "fork a.toml b.toml --at 40")
    _add_path(fork, "new", _("NEW"), _("the file to create"))
    fork.add_argument(
        "--at", type=int, metavar=_("STEP"), required=True, help=_("the last step to keep")
    )


def _add_export(program: Program) -> None:
    export = program(
        "export",
        _("print the journal, a post, a replay, a picture, the sheets or the scenes"),
        "export brawl.toml --story",
        "export brawl.toml --secrets > journal.md",
        "export brawl.toml --post --format bbcode",
        "export brawl.toml --format html > replay.html",
        "export brawl.toml --format sheet > party.html",
        "export brawl.toml --format roster > party.toml",
    )
    export.add_argument(
        "--format",
        choices=("md", "bbcode", "html", "svg", "png", "sheet", "roster", "map", "adventure"),
        default="md",
        help=_("what to print; md by default"),
    )
    export.add_argument("--story", action="store_true", help=_("one sentence for each exchange"))
    export.add_argument("--maps", action="store_true", help=_("draw the map of each fight"))
    export.add_argument("--session", type=int, metavar="N", help=_("this session alone"))
    readers = export.add_mutually_exclusive_group()
    _add_players(readers)
    readers.add_argument(
        "--secrets", action="store_true", help=_("the GM's version, in place of the players'")
    )
    _add_at(export)
    export.add_argument(
        "--scene", action="append", metavar=_("NAME"), help=_("this scene; may be repeated")
    )
    export.add_argument(
        "--who", action="append", metavar=_("NAME"), help=_("this sheet; may be repeated")
    )
    export.add_argument(
        "--post", action="store_true", help=_("what the players saw since the last post")
    )
    export.add_argument(
        "--since", type=int, metavar=_("STEP"), help=_("begin the post after this step")
    )
    export.add_argument(
        "--limit", type=_whole(40), metavar="N", help=_("cut the post into parts of N characters")
    )
    _add_json(export)


def _add_run(program: Program) -> None:
    run = program(
        "run",
        _("play commands from standard input, in plain text"),
        "run brawl.toml < commands.txt",
        "run brawl.toml --json --keep-going --seed 7 < commands.txt",
    )
    _add_json(run)
    run.add_argument("--keep-going", action="store_true", help=_("carry on after a refusal"))
    either = run.add_mutually_exclusive_group()
    _add_seed(either)
    _add_seat(either)


def _add_chances(program: Program) -> None:
    odds = program(
        "odds", _("print exact chances"), "odds test 5 3 --bonus 1", "odds question -1", file=False
    )
    games = odds.add_subparsers(dest="game", required=True)
    test = games.add_parser("test", help=_("the chance of each number of successes"))
    test.add_argument("dice", type=_whole(0), metavar=_("DICE"), help=_("the size of the pool"))
    test.add_argument("rank", type=_whole(0, 5), metavar=_("RANK"), help=_("from 0 to 5"))
    test.add_argument("--bonus", type=_whole(0), default=0, metavar="N", help=_("bonus dice"))
    question = games.add_parser("question", help=_("the chance of each answer"))
    question.add_argument("level", type=_whole(-2, 2), metavar=_("LEVEL"), help=_("from -2 to 2"))
    for game in (test, question):
        _add_shared(game)
        _add_json(game)

    forecast = program(
        "forecast", _("simulate the current line-up"), "forecast brawl.toml --fights 500"
    )
    forecast.add_argument(
        "--fights",
        type=_whole(1),
        metavar="N",
        help=_("how many to play; by default, until every margin is 5 points or less"),
    )
    where = forecast.add_mutually_exclusive_group()
    where.add_argument(
        "--on-map", action="store_true", help=_("play on the scene's map, as by default")
    )
    where.add_argument("--no-map", action="store_true", help=_("take the map away"))
    forecast.add_argument(
        "--scene", metavar=_("NAME"), help=_("in this scene, with the party at its entrance")
    )
    forecast.add_argument(
        "--wake",
        action="append",
        metavar=_("WHO"),
        help=_("bring in someone who waits; may be repeated"),
    )
    _add_seed(forecast)
    _add_json(forecast)

    _add_json(program("suggest", _("print what `go` would play, and why"), "suggest brawl.toml"))


def _add_shared(parser: ArgumentParser) -> None:
    """With no default, so that a flag given before the program's name is kept."""
    parser.add_argument("--lang", choices=("en", "fr"), default=SUPPRESS, help=_("the language"))
    parser.add_argument(
        "--ascii", action="store_true", default=SUPPRESS, help=_("draw screens in plain ASCII")
    )


def _add_path(parser: ArgumentParser, name: str, metavar: str, summary: str) -> None:
    action = parser.add_argument(name, type=Path, metavar=metavar, help=summary)
    action.complete = _ANY_FILE  # type: ignore[attr-defined]


def _add_at(parser: ArgumentParser) -> None:
    parser.add_argument("--at", type=int, metavar=_("STEP"), help=_("just after this step"))


def _add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=_("print JSON"))


def _add_players(parser: Any) -> None:
    parser.add_argument("--players", action="store_true", help=_("only what the players may see"))


def _add_seed(parser: Any) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help=_("roll the same dice every time"))


def _add_seat(parser: Any) -> None:
    parser.add_argument("--as", dest="seat", metavar=_("NAME"), help=_("take this player's seat"))


def _examples(*calls: str) -> str:
    return "\n".join([_("examples:"), *(f"  aubaine {call}" for call in calls)])


def _whole(least: int, most: int = sys.maxsize) -> Callable[[str], int]:
    def read(text: str) -> int:
        with suppress(ValueError):
            if least <= (number := int(text.replace("−", "-"))) <= most:
                return number
        wanted = _("“{typed}” needs to be a whole number from {least} to {most}.")
        if most == sys.maxsize:
            wanted = _("“{typed}” needs to be a whole number, {least} or more.")
        raise ArgumentTypeError(wanted.format(typed=text, least=least, most=most))

    return read


class _Version(Action):
    def __call__(self, parser: ArgumentParser, *_: Any) -> None:
        from importlib.metadata import version

        print("aubaine", version("aubaine"))
        parser.exit()


class _Completion(Action):
    def __call__(self, parser: ArgumentParser, namespace: Namespace, shell: Any, *_: Any) -> None:
        import shtab

        print(shtab.complete(parser, shell))
        parser.exit()
