"""A table at its limits is sent little, and can reach every move by asking."""

import random
from contextlib import suppress

import msgspec
import pytest
from msgspec.structs import replace

from ionwake_rules.offers import bounds
from ionwake_rules.offers.asked import AskedTurn, asked_pitch
from ionwake_rules.offers.build import OfferBuilder
from ionwake_rules.offers.memo import Memo
from ionwake_rules.refusal import Refusal
from ionwake_rules.seats import GM, SPECTATOR
from tests.rules.offers.large import CREW, card, large, opening, seat_of, to_the_actions
from tests.rules.random_play import interruptions, offered_commands, pick_command
from tests.rules.scenes import moves, own_card
from tests.rules.serverless import Table

KB = 1000


def asked(table, by, seat=GM):
    return AskedTurn(table.state, seat, by)


def every(search, field):
    pages = range(1, search(1).pages + 1)
    return [each for page in pages for each in getattr(search(page), field)]


def all_moves(table, by, seat=GM):
    return every(lambda page: asked(table, by, seat).moves("", page), "moves")


def all_plans(table, by, performer):
    return every(lambda page: asked(table, by, seat_of(table, by)).plans("", page, performer), "plans")


def ids(offers):
    return [offer.card.id for offer in offers]


@pytest.fixture
def unbounded(monkeypatch):
    """Gives a seat's offers with nothing left out."""

    def offers(table, seat=GM):
        with monkeypatch.context() as lifted:
            for bound in (
                "SHORT_LIST",
                "MOST_STATUSES",
                "MOST_TURNS",
                "MOST_PERFORMERS",
                "MOST_PITCHED_SKILLS",
            ):
                lifted.setattr(bounds, bound, 10**6)
            return table.offers(seat)

    return offers


def rivals_up(table):
    table.do("pass")


def all_declare(table):
    for member in CREW:
        table.do("declare", by=member, action="action1", skill="computers", ally=CREW[member == "c0"])


def all_pitch(table):
    for member in CREW:
        table.do("pitch_stunt", character=member, text="Wing it")


@pytest.mark.parametrize(
    ("game", "how", "then"),
    [
        ("chase", {"cards": 300}, None),
        ("chase", {"cards": 300, "statuses": 300}, None),
        ("chase", {"cards": 300, "kind": "obstacle", "acting": False}, None),
        ("race", {"cards": 300, "crews": 8}, all_pitch),
        ("race", {"cards": 300, "kind": "rival"}, rivals_up),
        ("combat", {"cards": 300, "skills": 100, "statuses": 300}, all_declare),
        ("combat", {"cards": 300, "skills": 100}, all_pitch),
        ("combat", {"cards": 300, "kind": "tactic", "acting": False}, None),
        ("combat", {"cards": 64, "kind": "upgrade"}, None),
        ("pursuit", {"cards": 0, "skills": 100}, all_pitch),
    ],
)
def test_no_seat_is_sent_much(game, how, then):
    table = large(game, **how)
    if then:
        then(table)
    assert len(msgspec.json.encode(table.offers())) < 700 * KB
    most = 300 * KB if how.get("kind") == "upgrade" else 60 * KB
    assert len(msgspec.json.encode(table.offers(seat_of(table, "c7")))) < most


@pytest.mark.parametrize("game", ["chase", "race", "combat"])
def test_an_ordinary_table_is_sent_everything(game, unbounded):
    table = large(game, crew=8, cards=30, statuses=16)
    for member in CREW[:8]:
        table.do("pitch_stunt", character=member, text="Wing it")
    for seat in (GM, seat_of(table, "c1")):
        assert table.offers(seat) == unbounded(table, seat)


@pytest.mark.parametrize("game", ["chase", "combat"])
def test_the_pages_hold_every_move_that_a_turn_leaves_out(game, unbounded):
    table = large(game, crew=14, cards=100)
    seat = seat_of(table, "c1")
    turn, (whole,) = table.turn("c1", seat), unbounded(table, seat).turns
    assert len(turn.moves) == 16 == len(whole.moves) - turn.more
    assert set(turn.moves) < set(whole.moves)
    assert sorted(all_moves(table, "c1", seat), key=repr) == sorted(whole.moves, key=repr)


def test_a_short_list_has_the_scenes_own_the_built_in_and_the_improvised():
    table = large("chase", cards=100, acting=False)
    table.do("end_encounter", result="failure")
    setup = msgspec.to_builtins(table.state.game.encounter.start.setup)
    table.send(setup | {"cards": [own_card("chase", f"plot{n}") for n in range(30)]})
    table.do("present_obstacle", obstacle=None).do("improvise", card=own_card("chase", "stunt"))
    listed = ids(table.turn("c0", seat_of(table, "c0")).moves)
    assert listed[0] == "plot0"
    assert {"evaluate_weakness", "stunt"} < set(listed)


def test_a_search_finds_a_card_by_its_words_and_its_command_is_accepted():
    table = large("chase")
    assert ids(asked(table, "c1").moves("ACTION own 229", 1).moves) == ["action229"]
    assert asked(table, "c1").moves("hull GROANS", 999).page == 20
    assert asked(table, "c1").moves("no such", 1).moves == ()
    table.send(asked(table, "c1").moves("229", 1).moves[0].command, seat_of(table, "c1"))
    assert table.turn("c1").pending.card.id == "action229"


def test_a_turn_lists_an_open_card_however_far_down_it_is():
    table = large("chase", crew=14, cards=100, acting=False).do("end_encounter", result="failure")
    setup = msgspec.to_builtins(table.state.game.encounter.start.setup)
    shut = {"do": "grant", "ban": True, "on": {"roles": [setup["roles"]["c0"]], "trait": "scoring"}}
    built_in = [c.id for c in table.state.game.encounter.deck["action"].values()][:7]
    fog = own_card("chase", "fog", "effect", effects=[shut, shut | {"on": {"cards": built_in}}])
    table.do("save_content", cards=[own_card("chase", "wait")])
    table.send(setup | {"cards": [fog], "effects": ["fog"]}).do("present_obstacle", obstacle=None)
    turn = table.turn("c0", seat_of(table, "c0"))
    assert ids(move for move in turn.moves if move.command) == ["wait"]
    assert turn.active and table.turn("c0").active


@pytest.mark.parametrize(
    ("on", "idle"), [({}, CREW[:14]), ({"roles": ["captain"]}, ["c0"]), ({"kind": "obstacle"}, [])]
)
def test_a_ban_on_every_action_idles_only_those_whom_it_names(on, idle, unbounded):
    fog = own_card("chase", "fog", "effect", effects=[{"do": "grant", "ban": True, "on": on}])
    *before, start = opening("chase", crew=14, cards=40)
    table = Table()
    for command in (*before, start | {"cards": [fog], "effects": ["fog"]}, to_the_actions("chase")):
        table.send(command)
    turns = table.offers().turns
    assert [turn.by for turn in turns if not turn.active] == idle
    assert ("Nobody can take an action" in turns[0].prompt) == (len(idle) == 14)
    assert [turn.prompt for turn in turns] == [turn.prompt for turn in unbounded(table).turns]


def test_the_vote_lists_the_best_three_and_whatever_is_backed(unbounded):
    table = large("chase", crew=14, cards=60)
    seat = seat_of(table, "c1")
    turn, (whole,) = table.turn("c1", seat), unbounded(table, seat).turns
    assert turn.more_plans

    def chances(plans):
        return sorted((plan.chance for plan in plans if plan.card.id == "action0"), reverse=True)

    assert chances(turn.plans) == chances(whole.plans)[:3]
    found = [plan for performer in CREW[:14] for plan in all_plans(table, "c1", performer)]
    assert sorted(found, key=repr) == sorted(whole.plans, key=repr)

    table.do("back_plan", character="c2", by="c9", action="action58")
    for plans in (table.turn("c1", seat).plans, table.offers().gm.plans):
        assert ("c9", "action58") in [(plan.command.by, plan.command.action) for plan in plans]
    assert "action58" in ids(table.turn("c9", seat_of(table, "c9")).moves)


def test_a_rivals_cards_and_later_pitches_are_there_for_the_asking(unbounded):
    table = large("race", crew=4, cards=80, kind="rival").do("pass")
    whole = next(turn for turn in unbounded(table).turns if turn.by == "o3")
    assert table.turn("o3").more == len(whole.moves) - 16
    assert all_moves(table, "o3") == list(whole.moves)

    table = large("combat", cards=0)
    all_pitch(table)
    first, *_, last = table.offers().gm.pitches
    assert first.skills and last.brief
    assert asked_pitch(table.state, last.by) == unbounded(table).gm.pitches[-1]


def test_a_sum_of_hundreds_of_parts_still_adds_up():
    table = large("chase", crew=2, cards=0, statuses=290)
    move = table.turn("c0").moves[0]
    assert len(move.odds.parts) == 24
    check = table.send(move.command).do("roll", by="c0").scene.last_check
    assert sum(part.amount for part in move.odds.parts) == move.odds.bonus == check.total - check.rolled
    assert sum(part.amount for part in move.odds.dc_parts) == check.dc


@pytest.mark.parametrize(
    ("game", "how"),
    [("chase", {"statuses": 56}), ("race", {"crews": 2}), ("combat", {}), ("combat", {"kind": "upgrade"})],
)
def test_through_a_game_what_is_left_out_changes_no_prompt_and_carries_over(game, how, unbounded):
    table, memo, dice = large(game, crew=13, cards=30, acting=False, **how), Memo(), random.Random(1)

    def outline(offers):
        return [
            (t.by, t.active, t.prompt, bool(t.pending), bool(t.resolve), bool(t.upgrades))
            for t in offers.turns
        ]

    for _ in range(40):
        seat = seat_of(table, dice.choice(CREW[:13]))
        carried, whole = OfferBuilder(table.state, memo), unbounded(table)
        assert outline(carried.to(GM)) == outline(whole)
        assert carried.to(GM).gm == whole.gm or carried.to(GM).gm.pitches
        assert (carried.to(GM), carried.to(seat)) == (table.offers(), table.offers(seat))
        for turn in carried.to(seat).turns:
            assert asked(table, turn.by, seat).turn() == turn
            assert replace(asked(table, turn.by).turn(), plans=turn.plans, more_plans=turn.more_plans) == turn
        own = [command for _, command in offered_commands(carried.to(seat))]
        command = dice.choice(own) if own and dice.random() < 0.3 else pick_command(whole, dice)
        if command is None:
            break
        table.send(command)
        with suppress(Refusal):
            if dice.random() < 0.2:
                table.send(dice.choice(interruptions(table, dice)))


def test_a_brief_turn_still_says_that_its_target_can_be_taken_off():
    table = large("race", crew=13, cards=0)
    by = next(by for by in CREW[:13] if any(move.command for move in all_moves(table, by)))
    table.do("improvise", card=own_card("race", "feint", target="optional"))
    move = next(move for move in all_moves(table, by) if move.card.name == "Feint")
    table.send(move.command)
    brief = next(turn for turn in table.offers().turns if turn.by == by)
    assert (brief.brief, brief.pending.target_optional) == (True, True)


def test_only_its_own_seat_and_the_gm_can_ask_for_a_turn():
    table = large("race", crew=2, cards=0).do("pass")
    for seat, by in [
        (seat_of(table, "c0"), "c1"),
        (seat_of(table, "c0"), "o1"),
        (SPECTATOR, "c1"),
        (SPECTATOR, "x"),
    ]:
        with pytest.raises(Refusal) as refused:
            asked(table, by, seat)
        assert refused.value.code == "forbidden"


def test_a_search_tells_a_player_no_secret():
    def seen(dc, alarm):
        table = large("chase", crew=12, cards=60, acting=False).do("end_encounter", result="failure")
        setup = msgspec.to_builtins(table.state.game.encounter.start.setup)
        cards = [card("chase", "action", 3) | {"dc": dc, "failure": [moves("alarm", alarm)]}]
        cards += [own_card("chase", "flee", needs={"track": "alarm", "at_least": 5})][: alarm - 1]
        track = {"id": "alarm", "name": "Alarm", "secret": True, "start": alarm}
        table.send(setup | {"cards": cards, "tracks": [track], "options": ["secret_numbers"], "cr": dc})
        seat = seat_of(table.do("present_obstacle", obstacle=None), "c1")
        players = (
            asked(table, "c1", seat).turn(),
            all_moves(table, "c1", seat),
            all_plans(table, "c1", None),
        )
        return players, all_moves(table, "c1")

    (one, hers), (other, her_other) = seen(5, 1), seen(15, 2)
    assert one == other
    assert hers != her_other
