from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st
from textual.geometry import Region, Size

from tui.screens.layout import Needs, campaign_regions

ROOM = Region(0, 0, 80, 23)
ALLEY, DUNGEON = Size(38, 9), Size(124, 71)

any_needs = st.builds(
    Needs,
    queue=st.integers(0, 500),
    players=st.integers(0, 30),
    recap=st.integers(0, 40),
    names=st.integers(0, 60),
    clocks=st.none() | st.builds(Size, st.integers(10, 170), st.integers(1, 50)),
    dock=st.integers(1, 40),
    map=st.none() | st.builds(Size, st.integers(6, 405), st.integers(2, 201)),
    **dict.fromkeys(
        ("reserves", "party", "unfolded", "elsewhere", "map_wanted", "page"), st.booleans()
    ),
)


@given(st.integers(60, 250), st.integers(19, 80), any_needs)
def test_the_panes_fill_the_screen_and_never_overlap(width, height, needs):
    room = Region(0, 0, width, height)
    placed = campaign_regions(room, needs)
    assert sum(region.area for region in placed.values()) == room.area
    assert all(map(room.contains_region, placed.values()))
    assert not any(one.overlaps(other) for one, other in combinations(placed.values(), 2))
    assert placed["log"].height >= 1


def test_a_small_map_sits_above_the_log_and_a_large_one_beside_it():
    small, large = (campaign_regions(ROOM, Needs(8, map=size)) for size in (ALLEY, DUNGEON))
    assert (small["map"].size, small["log"].x, small["log"].y) == ((39, 11), 0, 12)
    assert (large["map"].size, large["log"].right) == ((39, 17), large["map"].x)


def test_the_log_keeps_its_width_under_a_map_of_nine_rows_and_yields_to_a_long_cue():
    needs = Needs(5, map=Size(37, 10))
    assert campaign_regions(ROOM, needs)["log"].size == (80, 5)
    cued = campaign_regions(ROOM, needs._replace(dock=7))
    assert (cued["map"].height, cued["log"].height, cued["dock"].height) == (12, 2, 7)
