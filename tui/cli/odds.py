"""`aubaine odds`: the exact chances of a test or a question."""

import json
from argparse import Namespace

from engine.rules.odds import question_odds, success_odds
from presentation.odds import question_table, success_table


def run(args: Namespace) -> int:
    if args.game == "test":
        chances, first, table = success_odds(args.dice, args.rank, args.bonus), 0, success_table
    else:
        chances, first, table = question_odds(args.level), 1, question_table
    if args.json:
        print(json.dumps({key: str(chance) for key, chance in enumerate(chances, first)}))
    else:
        print(*table(chances), sep="\n")
    return 0
