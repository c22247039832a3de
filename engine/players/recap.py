"""A fight's recap as the players may read it."""

from engine.analysis.recap import Recap, Tally


def public_recap(recap: Recap) -> Recap:
    """The players' own figures. Damage dealt would tell them an enemy's boxes."""
    tallies = tuple(
        Tally(
            name=tally.name,
            player=True,
            hidden=False,
            taken=tally.taken,
            earned=tally.earned,
            spent=tally.spent,
            successes=tally.successes,
            yeses=tally.yeses,
        )
        for tally in recap.tallies
        if tally.player and not tally.hidden
    )
    return Recap(recap.sequences, tallies, counts_dealt=False)
