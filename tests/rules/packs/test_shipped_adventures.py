"""The adventures that come with Ionwake, played by the crews that they bring."""

from typing import get_args

import pytest

from ionwake_events.basics import GameKind, Look, OutcomeRow
from ionwake_events.effects import EndScene, Hit, MoveTrack
from ionwake_projections.games import kind_of
from ionwake_projections.state.setups import craft_of
from ionwake_projections.views.build import view_of
from ionwake_rules.cards.tracks import conclude
from ionwake_rules.decide import carry_out
from ionwake_rules.games import rules_of
from ionwake_rules.games.pursuit.solver import ExactPursuit
from ionwake_rules.odds.tension import BANDS
from ionwake_rules.packs.adventure import links_of
from ionwake_rules.packs.loading import load_command
from ionwake_rules.seats import GM
from ionwake_rules.transaction import Transaction
from ionwake_server.adventures.catalogue import FOLDER, shipped
from ionwake_server.pictures.mentions import pictures_in
from tests.rules.odds.reckoning import dice, simulated
from tests.rules.serverless import Table
from tests.support.emblems import DRAWN_EMBLEMS

ADVENTURES = {name: contents.adventure for name, contents in shipped().items()}
SCENES = {scene.id: scene.setup for adventure in ADVENTURES.values() for scene in adventure.scenes}
COURSES = [scene for scene, setup in SCENES.items() if kind_of(setup) == "pursuit"]


def table_with_every_adventure():
    table = Table()
    for adventure in ADVENTURES.values():
        table.send(load_command(table.state.game, adventure, with_characters=True))
    return table


def start(table, scene):
    return table.send(next(each.setup for each in table.view().library.scenes if each.id == scene))


def effects_of(card):
    degrees = (effect for degree in (card.great, card.botch) if degree for effect in degree.effects)
    return (*card.success, *card.failure, *card.effects, *degrees)


def played(game, setup, roll):
    tx = Transaction(game, 0, roll)
    carry_out(tx, GM, setup)
    policy = rules_of(kind_of(setup)).forecast.policy(tx.game, False, "plot")
    while not tx.encounter.outcome:
        policy.move(tx)
        conclude(tx)
    return tx.game


def test_the_adventures_share_a_table_and_each_scene_has_only_its_own_crew():
    table = table_with_every_adventure()
    assert [len(adventure.scenes) for adventure in ADVENTURES.values()] == [3, 3, 3, 2]
    for adventure in ADVENTURES.values():
        for scene in adventure.scenes:
            begun, own = start(table, scene.id).scene, {character.id for character in adventure.characters}
            assert {member.id for member in begun.crew} == set(begun.roles) == own
            table.do("end_encounter", result="success")


@pytest.mark.parametrize("name", ADVENTURES)
def test_play_reaches_every_scene_of_an_adventure_and_each_ends_with_something_to_read(name):
    table, reached = table_with_every_adventure(), set()
    prepared = {scene.id: scene.setup for scene in table.view().library.scenes}
    for seed in range(12):
        game, scene, roll = table.state.game, ADVENTURES[name].scenes[0].id, dice(seed)
        while scene:
            reached.add(scene)
            game = played(game, prepared[scene], roll)
            view = view_of(game, "gm")
            assert view.encounter.story.ending.text
            scene = view.backstage.next
    assert reached == {scene.id for scene in ADVENTURES[name].scenes}


@pytest.mark.parametrize("name", ADVENTURES)
def test_links_lead_only_to_later_scenes_of_the_same_adventure(name):
    order = [scene.id for scene in ADVENTURES[name].scenes]
    for place, scene in enumerate(order):
        assert {link for _, link in links_of(SCENES[scene])} <= set(order[place + 1 :])


@pytest.mark.parametrize("scene", SCENES)
def test_a_scene_has_its_story_and_an_ending_for_every_row(scene):
    setup = SCENES[scene]
    story, rows = setup.story, set(get_args(OutcomeRow))
    assert all((setup.notes, story.stakes, story.backdrop, story.opening, story.rounds))
    lacking = {"combat": {"costly_success"}, "pursuit": {"costly_success", "disaster"}}
    assert {end.when for end in story.endings if not end.by} == rows - lacking.get(kind_of(setup), set())


@pytest.mark.parametrize("name", ADVENTURES)
def test_every_picture_beside_an_adventure_is_used(name):
    assert len(pictures_in(ADVENTURES[name])) == len(list((FOLDER / name).glob("*.webp")))


def test_the_adventures_stay_under_a_megabyte():
    assert sum(file.stat().st_size for file in FOLDER.glob("*/*")) < 1_000_000


def test_between_them_they_have_every_game_and_every_kind_of_opponent():
    setups = SCENES.values()
    opponents = [setup.opponent for setup in setups if kind_of(setup) in ("chase", "race")]
    assert {kind_of(setup) for setup in setups} == set(get_args(GameKind))
    assert {opponent.look for opponent in opponents} == set(get_args(Look))
    assert {opponent.crew for opponent in opponents} == {"flees", "pursues", "races"}


def test_between_them_they_use_everything_that_a_scene_can_have():
    setups = SCENES.values()
    cards = [card for setup in setups for card in setup.cards]
    effects = [effect for card in cards for effect in effects_of(card)]
    tracks = [track for setup in setups for track in setup.tracks]
    endings = [ending for setup in setups for ending in setup.story.endings]
    enemies = [enemy for setup in setups if kind_of(setup) == "combat" for enemy in setup.enemies]
    for things, fields in (
        (setups, ("library", "carry")),
        (cards, ("picture", "skill_dcs", "needs")),
        (tracks, ("start", "goal", "ends", "per_round", "secret")),
        (endings, ("picture", "by", "percent", "wrecked", "xp", "next")),
        (enemies, ("picture",)),
        ([setup.story for setup in setups], ("handouts", "next")),
        ([craft_of(setup) for id, setup in SCENES.items() if id not in COURSES], ("picture",)),
        ([each for adventure in ADVENTURES.values() for each in adventure.characters], ("picture",)),
        ([effect for effect in effects if isinstance(effect, Hit)], ("dice",)),
    ):
        assert [field for field in fields if not any(getattr(thing, field) for thing in things)] == []
    assert {MoveTrack, EndScene} <= {type(effect) for effect in effects}


@pytest.mark.parametrize(
    ("scene", "track", "points", "move", "title"),
    [
        ("candlewick", "hatching", 5, None, "First light"),
        ("candlewick", "vesper_nears", 3, ("sefa", "call_the_mother", "computers"), "Mother"),
        ("the_gullet", "way_out", 4, ("tuck", "run_for_the_blowhole", "piloting"), "Thar she blows"),
        ("signature_required", "doubt", 7, ("imre", "the_admirals_letter", "diplomacy"), "Signed for"),
        ("signature_required", "doubt", 9, ("dagny", "mail_call", "culture"), "Mail call"),
    ],
)
def test_a_fight_is_won_by_holding_out_escaping_or_a_surrender(scene, track, points, move, title):
    table = start(table_with_every_adventure(), scene).do("choose_tactics", tactics=[])
    table.do("correct", owner=track, counter="points", value=points)
    if move:
        table.check(*move, 20)
    assert (table.scene.outcome.result, table.scene.story.ending.title) == ("success", title)


def test_a_scene_s_own_actions_head_the_list_but_one_that_gives_up_does_not():
    table = start(table_with_every_adventure(), "candlewick").do("choose_tactics", tactics=[])
    table.do("correct", owner="hatching", counter="points", value=1)
    assert table.turn("kettle").moves[0].card.name == "Feed the Egg"
    open_to_odile = [move.card.name for move in table.turn("odile").moves if not move.barred]
    assert open_to_odile[-1] == "Take Crake's Deal"


def test_no_two_second_edition_chases_share_a_type_or_a_terrain():
    setups = [SCENES[scene] for scene in COURSES]
    assert len({setup.mode for setup in setups}) == len({setup.terrain for setup in setups}) == 3


@pytest.mark.parametrize("scene", COURSES)
def test_a_course_is_tense_for_its_own_crew_and_draws_no_warning(scene):
    game = start(table_with_every_adventure(), scene).state.game
    assert BANDS["tense"].holds(ExactPursuit(game).forecast(game.encounter.start.dc).chance)
    assert list(rules_of("pursuit").setup.warnings(SCENES[scene], game, game.encounter)) == []


@pytest.mark.parametrize("scene", COURSES)
def test_each_obstacle_of_a_course_has_something_to_read_and_to_look_at(scene):
    for each in SCENES[scene].obstacles:
        assert each.text
        assert each.emblem in DRAWN_EMBLEMS


@pytest.mark.slow
@pytest.mark.parametrize("scene", [scene for scene in SCENES if scene not in COURSES])
def test_a_scene_is_tense_for_its_own_crew(scene):
    game = start(table_with_every_adventure(), scene).state.game
    odds = simulated(game, 60, aim="plot" if scene in ("the_gullet", "signature_required") else "game")
    assert odds.low < 0.75
    assert odds.high > 0.55
