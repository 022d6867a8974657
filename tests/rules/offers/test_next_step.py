"""Some seat always has a next step, and the prompts name it."""

import msgspec
import pytest

from ionwake_events.effects import OPPONENTS
from ionwake_events.play_events import PhaseChanged
from ionwake_rules.commands import Command
from ionwake_rules.decide import decide
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.seats import GM
from tests.rules.chosen_play import for_any_game, replay
from tests.rules.random_play import interruptions, offered_commands, opening_commands
from tests.rules.scenes import chase, combat, obstacle, race, tactics


def barring(game, to, lasts="scene", **on):
    """An action that bars cards whatever is rolled."""
    ban = {"do": "grant", "to": to, "ban": True, "lasts": lasts, "on": on}
    return {"id": "jam", "name": "Jam", "game": game, "kind": "action", "effects": [ban]}


def test_once_the_declarer_is_unable_the_others_are_up():
    table = obstacle(chase(), "narrow_pass").do("declare", by="ana", skill="piloting")
    assert table.turn("bo").prompt == "Ana is about to roll."
    table.do("mark_unable", character="ana", unable=True)
    assert table.offers().gm.prompt == "Bo can attempt the obstacle."
    assert (table.turn("bo").active, table.turn("ana").pending, table.scene.declarations) == (True, None, ())
    table.do("mark_unable", character="ana", unable=False)
    assert table.offers().gm.prompt == "Ana is about to roll."


@pytest.mark.parametrize(("left", "chances"), [(0, (0.5,)), (1, (0.5, 0.6))])
def test_luck_that_is_gone_can_be_taken_off_the_declaration(left, chances):
    table = obstacle(race(), "hairpin").do("declare", by="ana", skill="drive_land_vehicle", luck=3)
    turn = table.do("correct", owner="ana", counter="luck", value=left).turn("ana")
    assert (turn.active, turn.prompt, turn.pending.luck) == (
        True,
        "Change your move before you roll.",
        chances,
    )


def test_a_declaration_that_no_one_change_mends_gives_way_to_the_moves():
    table = tactics(combat()).do(
        "declare", by="ana", action="hold_steady", skill="piloting", target="raider", ally="bo"
    )
    table.check("bo", "fire_at_will", "piloting", 1, target="raider")
    turn = table.turn("ana")
    assert (turn.pending, turn.prompt) == (None, "Bo has already acted this round. Choose again.")


def test_with_every_action_barred_nobody_is_told_that_someone_else_acts():
    table = obstacle(chase()).do("improvise", card=barring("chase", "crew", kind="action"))
    table.check("ana", "jam", "piloting", 10)
    assert obstacle(table).turn("bo").prompt == "Nobody can take an action. The GM moves on."


def test_an_enemy_with_every_tactic_barred_needs_no_foretelling():
    table = tactics(combat({"ana": "magic_officer", "bo": "gunner"}))
    table.check("ana", "prognosticate", "mysticism", 20, target="raider")
    assert table.refusal("end_round").code == "illegal"
    table.do("improvise", card=barring("combat", "opponents")).check("bo", "jam", "bluff", 10)
    assert table.offers().gm.foretell is None
    assert table.do("end_round").scene.round == 2


def jammed_race():
    table = obstacle(race(rivals=["ghost"])).do("improvise", card=barring("race", "opponents"))
    table.check("ana", "jam", "drive_land_vehicle", 5)
    return table


def test_a_rival_with_every_card_barred_loses_its_turn():
    table = jammed_race()
    assert table.lines()[-2:] == ("Ghost: every move is barred, so it loses its turn.", "Round 2 begins.")


def test_a_table_stored_at_the_turn_of_a_barred_rival_goes_on():
    table = jammed_race()
    assert [status.holder for status in table.scene.statuses] == [OPPONENTS]
    table._append(GM, (PhaseChanged("rivals"),))
    assert table.offers().gm.prompt == "No rival can act. Run their turn to go on."
    assert table.do("roll_opponents").scene.round == 3


def barring_cards(game, random):
    """Some of the game's own cards, reworked to bar others."""
    cards = ruleset(game).cards
    played = [card for card in cards if card.kind in ("obstacle", "action", "tactic", "rival")]
    for card in random.sample(played, len(played) // 5):
        to = random.choice(["crew", "opponents", "self"])
        some = random.choice([[], random.sample([card.id for card in cards], 12)])
        ban = barring(game, to, random.choice(["scene", "round", "next_round"]), cards=some)["effects"]
        data = msgspec.to_builtins(card)
        yield data | {"effects": [*data["effects"], *ban]}


def upsets(table, random):
    """Most fall on someone who is about to roll."""
    game = table.state.game
    encounter = game.encounter
    declarers = [by for by in encounter.round.declarations if by in game.characters]
    member = random.choice(declarers or list(game.characters))
    sheet = {"id": member, "name": game.name_of(member)}
    return [
        *interruptions(table, random),
        {"type": "mark_unable", "character": member, "unable": member not in encounter.unable},
        {"type": "correct", "owner": member, "counter": random.choice(["luck", "resolve"]), "value": 0},
        {"type": "save_character", "character": sheet},
        {"type": "remove_character", "character": member} if len(game.characters) > 2 else {"type": "undo"},
        *(
            {"type": "declare", **msgspec.to_builtins(declared), "hard": True, "luck": luck}
            for declared in encounter.round.declarations.values()
            for luck in (0, 1, 2)
        ),
    ]


def steps_named(offers, prompt, crew):
    """The types of command that a prompt of the GM's asks for, and whose they are if it says so."""
    names = [turn.by for turn in offers.turns if turn.name in prompt]
    asks = {
        "with an obstacle": ({"present_obstacle"}, [None]),
        "enemy tactics": ({"choose_tactics"}, [None]),
        "Roll the damage": ({"roll"}, [crew or "vehicle"]),
        "Roll for": ({"roll", "declare"}, names),
        "Run their turn": ({"roll_opponents"}, [None]),
        "audience is voting": ({"close_poll"}, [None]),
        "foretell": ({"foretell"}, [None]),
        "Yet to act": ({"roll", "declare"}, names),
        "End the round": ({"end_round"}, [None]),
        "left to act": ({"end_round"}, [None]),
        "about to roll": ({"roll"}, names),
        "Pass for": ({"pass"}, names),
        "Pass, or undo": ({"pass"}, [None]),
        " can ": ({"declare"}, names),
    }
    return next(step for words, step in asks.items() if words in prompt)


def on_screen(offers):
    """A waiting declaration hides the moves, unless there is another to go back to."""

    def visible(turn):
        others = [m for m in turn.moves if m.command and turn.pending and m.card.id != turn.pending.card.id]
        return msgspec.structs.replace(turn, moves=()) if turn.pending and not others else turn

    return msgspec.structs.replace(offers, turns=tuple(map(visible, offers.turns)))


def assert_a_step_is_named(table):
    """Among several crews, for each that the round waits for."""
    offers = table.offers()
    waiting = [step for step in offers.gm.crews if step.phase not in ("done", "out")]
    for step in waiting:
        own = tuple(turn for turn in offers.turns if turn.crew == step.crew)
        assert_it_can_be_taken(table, msgspec.structs.replace(offers, turns=own), step.prompt, step.crew)
    if "Seat someone" in offers.gm.prompt:
        assert not any(crew.members for crew in table.scene.crews.values() if crew.phase != "out")
    elif not waiting:
        assert_it_can_be_taken(table, offers, offers.gm.prompt, None)


def assert_it_can_be_taken(table, offers, prompt, crew):
    whose = {None, crew, *(turn.by for turn in offers.turns)}
    commands = [command for _, command in offered_commands(on_screen(offers))]
    commands = [c for c in commands if not crew or c.get("by", c.get("crew")) in whose]
    commands += [{"type": "close_poll"}] if table.state.game.encounter.open_poll else []
    types, actors = steps_named(offers, prompt, crew)
    assert actors, prompt
    for actor in actors:
        step = next((c for c in commands if c["type"] in types and c.get("by") == actor), None)
        assert step, prompt
        assert decide(table.state, GM, msgspec.convert(step, Command), lambda sides: 1)
    rollers = {command["by"] for command in commands if command["type"] == "roll"}
    movers = {command["by"] for command in commands if command["type"] == "declare"}
    if "Nobody" in prompt:
        assert not rollers | movers, prompt
    for turn in offers.turns:
        assert not turn.active or turn.roles or turn.by in rollers | movers, turn.prompt
        assert not turn.pending or turn.by in rollers | movers, turn.prompt
        assert "about to roll" not in turn.prompt or rollers
        assert "Someone else acts" not in turn.prompt or movers


def opening_with_bars(game, random):
    cards = list(barring_cards(game, random))
    return [*([{"type": "save_content", "cards": cards}] if cards else []), *opening_commands(game, random)]


@for_any_game(8, opening=opening_with_bars, upsets=upsets)
def test_whatever_the_gm_does_the_prompt_names_a_step_that_can_be_taken(steps):
    for table in replay(steps):
        if not table.scene.outcome:
            assert_a_step_is_named(table)


def test_the_gm_is_shown_a_latecomer_until_he_is_aboard():
    table = chase(crew=["ana", "bo"]).do("save_character", character={"id": "fay", "name": "Fay"})
    assert table.offers().gm.latecomers == ("fay",)
    assert table.do("change_crew", character="fay", aboard=True).offers().gm.latecomers == ()
