import pytest

from ionwake_events.sheets import Ship
from tests.sheets.samples import foundry_starship, hephaistos_starship, item, read, starbuilder


def test_a_foundry_hull_grows_every_fourth_tier():
    shield = item("starshipShield", "Heavy Shields 280", shieldPoints=280)
    assert read(foundry_starship(shield)).ships == [Ship("Paper Heron", "medium", 9, 75, 280)]


def test_a_deflector_or_no_shield_gives_no_shield_points():
    deflector = item("starshipShield", "Light deflector shield 8", shieldPoints=8, isDeflector=True)
    ships = [foundry_starship(deflector), foundry_starship(), starbuilder(shieldsId="none")]
    ships += [starbuilder(shieldType="deflector-shield"), hephaistos_starship(shield={"type": "deflector"})]
    assert [read(ship).ships[0].shield_points for ship in ships] == [0] * 5


@pytest.mark.parametrize(
    ("written", "tier"), [(0.25, 0.25), (0.333, 1 / 3), ("1_3", 1 / 3), ("1/2", 0.5), ("12", 12)]
)
def test_a_tier_is_read_however_it_is_written(written, tier):
    assert read(foundry_starship(tier=written)).ships[0].tier == tier


def test_foundrys_spelling_of_supercolossal_is_understood():
    ship = foundry_starship()
    ship["items"][0]["system"]["size"] = "superColossal"
    assert read(ship).ships[0].size == "supercolossal"


def test_a_starbuilder_ship_is_worked_out_from_its_frame():
    assert read(starbuilder()).ships == [Ship("Tin Comet", "medium", 8, 100, 90)]


def test_a_custom_starbuilder_frame_may_hold_its_numbers_as_text():
    frame = {"size": "Large", "hp": "130", "hpIncrement": "20"}
    [ship] = read(starbuilder(frameId="custom", customFrame=frame)).ships
    assert (ship.size, ship.hull_points) == ("large", 170)


def test_a_hephaistos_starship_keeps_its_stored_totals():
    assert read(hephaistos_starship()).ships == [Ship("Long Odds", "small", 3, 40, 50)]


@pytest.mark.parametrize(
    "ship",
    [
        starbuilder(frameId="moon"),
        foundry_starship() | {"items": []},
        hephaistos_starship(baseFrame=None, hullPoints=None, shield=None),
    ],
)
def test_without_a_known_frame_size_and_hull_are_left_for_the_preview(ship):
    sheets = read(ship)
    assert (sheets.ships[0].size, sheets.ships[0].hull_points) == (None, 0)
    assert sum("could not be worked out" in note for note in sheets.notes) == 2


@pytest.mark.parametrize(
    ("shields", "threshold"),
    [("none", 2), ("basic-10", 2), ("light-50", 2), ("medium-90", 3), ("heavy-280", 4), ("superior-540", 4)],
)
def test_as_an_enemy_its_shields_give_its_threshold(shields, threshold):
    [enemy] = read(starbuilder(shieldsId=shields)).enemies
    assert (enemy.name, enemy.tier, enemy.threshold) == ("Tin Comet", 8, threshold)
