import pytest

from tui.cli.arguments import build_parser

RELEASED = {
    "export f": ["format map", "story", "maps", "session 2", "players"],
    "forecast f": ["fights 9", "seed 2", "json"],
    "replay f": [],
    "show f": ["json", "at 2", "players"],
    "run f": ["json", "keep-going", "seed 2", "as Ilse"],
    "serve f": ["host ::", "port 2", "url u", "renew Ilse", "attached", "json"],
    "watch f": ["as Ilse"],
    "demo": ["replay", "wastburg"],
}
"""The flags of 0.2.0, each with a value if it takes one."""


@pytest.mark.parametrize("call", RELEASED)
def test_a_shortened_flag_keeps_its_meaning(call):
    parser, flags = build_parser(), [*RELEASED[call], "lang fr", "ascii"]
    for name, *value in map(str.split, flags):
        whole = parser.parse_args([*call.split(), f"--{name}", *value])
        for short in (name[:length] for length in range(1, len(name))):
            if sum(flag.startswith(short) for flag in [*flags, "help"]) == 1:
                assert parser.parse_args([*call.split(), f"--{short}", *value]) == whole
