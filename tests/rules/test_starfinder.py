import pytest

from ionwake_rules.starfinder import average_dc, combined_tier, difficulty_of, party_level, xp_for


@pytest.mark.parametrize(("level", "dc"), [(0.25, 11), (1, 11), (2, 13), (7, 20), (20, 40)])
def test_average_dc(level, dc):
    assert average_dc(level) == dc


@pytest.mark.parametrize(
    ("cr", "xp"), [(-1, 135), (0, 200), (1, 400), (2, 600), (3, 800), (4, 1200), (11, 12_800), (20, 307_200)]
)
def test_xp(cr, xp):
    assert xp_for(cr) == xp


@pytest.mark.parametrize(
    ("levels", "apl"), [([2, 2, 3, 3], 3), ([5, 5, 5], 4), ([5] * 6, 6), ([4, 4, 4, 5], 4)]
)
def test_party_level_rounds_a_half_up_and_counts_heads(levels, apl):
    assert party_level(levels) == apl


@pytest.mark.parametrize(
    ("tiers", "combined"),
    [
        ([1, 1, 1, 4, 7], 8),
        ([5], 5),
        ([5, 5], 7),
        ([5, 5, 5], 8),
        ([5, 5, 5, 5], 8),
        ([5, 5, 1], 6),
        ([7, 5, 6], 9),
        ([7, 1, 4], 7),
        ([0.25, 0.5], 3),
    ],
)
def test_combined_tier(tiers, combined):
    assert combined_tier(tiers) == combined


@pytest.mark.parametrize(
    ("enemy", "label", "xp"),
    [
        (9, "challenging", 12_800),
        (1, "easy", 6400),
        (8, "average", 9600),
        (10, "hard", 19_200),
        (20, "epic", 25_600),
    ],
)
def test_difficulty_for_level_ten_in_a_tier_ten_ship(enemy, label, xp):
    difficulty = difficulty_of([enemy], 10, [10] * 4)
    assert (difficulty.label, difficulty.xp) == (label, xp)
