"""What the channel is told."""

import json
import re

import pytest

from ionwake_server.discord.embeds import message_body
from ionwake_server.discord.markup import quoted, sentence
from ionwake_server.discord.posts import embeds_for, is_posted
from tests.rules.chosen_play import for_any_game, replay
from tests.rules.games.pursuit.courses import course, leg
from tests.rules.scenes import own_card
from tests.server.discord.marks import mark, marks, start, status
from tests.server.tables import END, SKIFF, UNDO, call, character, chase, check, obstacle, play, rename, role
from tests.server.test_secrets import PAIRS, own_chase
from tests.support.client import create_table, join
from tests.support.discord import fault_of
from tests.support.pictures import upload

HOSTILE = "@everyone <@1> <t:1:R> <:a:1> :fire: [x](https://a.b/c) **b** __u__ ~~s~~ ||p|| `c` \\"


def posted(server, discord, commands, colours=()):
    table = create_table(server.url)
    for colour in colours:
        commands = json.loads(json.dumps(commands).replace(f'"{colour}"', f'"{upload(table, colour)}"'))
    channel = discord.channel().connect(table)
    with table.connect() as gm:
        play(gm, [*commands, END])
    channel.wait_for("Recap")
    return channel


def as_shown(markdown):
    return re.sub(r"\\(\W|_)", r"\1", markdown).replace("\u200b", "")


def test_a_chase_is_told_from_its_start_to_its_recap(server, discord):
    story = {"opening": {"text": "Dawn.\nSirens."}, "endings": [{"when": "success", "text": "Free at last."}]}
    channel = posted(server, discord, chase(title="The Run", story=story))
    tops = [embed.partition("\n")[0] for embed in channel.embeds]
    assert tops == [
        "### 🎬 The Run",
        "### ⚠️ Obstacle: Stall",
        "🎲 **Oslo · 28 · Success**",
        "🎲 **Wren · 29 · Success**",
        "**Round 2 begins.**",
        "↩️ **Undo**",
        "↪️ **Redo**",
        "No obstacle this round.",
        "### 🏁 The chase is over",
        "### 🏆 Recap: The Run",
    ]
    assert channel.embeds[0].endswith("\n> Dawn.\n> Sirens.")
    assert "19 (real d20) + 9 Engineering = 28 against DC" in channel.embeds[2]
    assert "takes back: Wren rolls for Outmaneuver" in channel.embeds[5]
    assert "Made 1 of 1 check. Best: 29 for Outmaneuver." in channel.embeds[-1]
    assert re.findall(r"\*\*(\w+) · [A-Z]", channel.embeds[-1]) == ["Wren", "Oslo"]


def test_damage_a_polls_result_and_each_games_obstacle_text_are_told(server, discord):
    assert (
        "💥 **10 damage**\nDamage on real dice: 2 + 2" in posted(server, discord, PAIRS["race"]([])[0]).text
    )
    reef = own_card("chase", "reef", kind="obstacle", text="Rocks ahead.")
    poll = [{"type": "open_poll", "obstacles": ["reef", "stall"]}, {"type": "close_poll"}]
    text = posted(server, discord, [*chase(cards=[reef])[:5], *poll]).text
    assert "wins as the first listed.\n### ⚠️ Obstacle: Reef\n> Rocks ahead." in text
    legs = [leg(0, text="A wall."), leg(1, text="Never reached.")]
    text = posted(
        server, discord, [character("wren"), {"type": "start_pursuit", **course(obstacles=legs)}]
    ).text
    assert "> A wall." in text and "Never reached" not in text


def test_the_past_seats_and_prep_are_not_posted(discord, table, gm):
    start(gm)
    mark(gm, 1)
    channel = discord.channel().connect(table)
    join(table, "Sam")
    play(gm, [rename("Saturday"), character("late"), role("wren", "pilot"), UNDO])
    gm.do("prepare_scene", id="next", setup=chase()[2])
    mark(gm, 2)
    assert marks(channel, until=2) == [2] and len(channel.embeds) == 1


@pytest.mark.parametrize("game", PAIRS)
def test_games_that_differ_only_in_secret_numbers_post_the_same(server, discord, game):
    one, other = (posted(server, discord, commands).embeds for commands in PAIRS[game](["secret_numbers"]))
    assert one == other
    one, other = (posted(server, discord, commands).embeds for commands in PAIRS[game]([]))
    assert one != other


def test_notes_secret_tracks_and_what_is_not_yet_shown_are_never_posted(server, discord):
    one = posted(server, discord, own_chase("xyzzy", "red", 1), ["gold", "red"])
    other = posted(server, discord, own_chase("plugh", "teal", 9), ["gold", "teal"])
    assert one.embeds == other.embeds and "xyzzy" not in one.text
    assert (
        "xyzzy" in posted(server, discord, own_chase("xyzzy", "red", 1, secret=False), ["gold", "red"]).text
    )


def test_no_name_mentions_links_or_formats_anything(server, discord):
    card = own_card("chase", "reef", kind="obstacle", name=HOSTILE, text=f"# {HOSTILE}\n- a\n1. b\n>>> c")
    commands = [
        character("wren", name=HOSTILE),
        {
            "type": "start_chase",
            "ship": SKIFF | {"name": HOSTILE},
            "cr": 2,
            "title": HOSTILE,
            "cards": [card],
        },
        role("wren", "pilot"),
        obstacle("reef"),
        *check("wren", [19], skill="piloting"),
        UNDO,
    ]
    text = posted(server, discord, commands).text
    assert as_shown(text).count(HOSTILE) >= 10
    unescaped = re.sub(r"\\.", "", text)
    theirs = re.sub(r"(?m)^(### |> )|^(\S+ )?\*\*([^*\n]*)\*\*$", r"\3", unescaped)
    assert re.findall(r"(?m)[*_~|`<>\[\]#/]|:\S|@(?!\u200b)|^-|^\d+\. ", theirs) == []


def test_a_right_to_left_name_is_kept_apart_from_the_numbers_beside_it():
    assert sentence("عاصفة رملية: 4 on a d6.") == ["\u2068عاصفة رملية\u2069: 4 on a d6."]
    assert sentence("\u2068ليلى\u2069 takes 2 hits") == ["\u2068ليلى\u2069 takes 2 hits"]
    assert quoted("\u202eשלום 3!\nHello") == ["> \u2068שלום 3!\u2069", "> Hello"]


@pytest.mark.parametrize("letters", ["*", "🚀", "aא"])
def test_the_longest_names_and_texts_arrive_whole(server, discord, letters):
    name, text = (letters * 120)[:120], (letters * 5000)[:5000]
    story = {"opening": {"title": name, "text": text}, "rounds": [{"round": 1, "text": text}]}
    crew = [character(f"c{number}", name=f"{number:02}{name[2:]}") for number in range(40)]
    setup = {"type": "start_chase", "ship": SKIFF | {"name": name}, "cr": 2, "title": name, "story": story}
    channel = posted(server, discord, [*crew, setup])
    shown = re.sub("[\u2068\u2069]", "", as_shown(channel.wait_for("39")))
    assert shown.replace("\n> ", "").count(text) == 2
    assert all(f"{number:02}{name[2:]}" in shown for number in range(40))


def test_a_test_message_goes_to_the_thread_that_the_url_names(discord, table):
    channel = discord.channel()
    assert call(table, "POST", "discord/test").status_code == 409
    call(table, "PUT", "discord", json={"url": f"<{channel.url}?thread_id=123456789012345678> "})
    assert call(table, "POST", "discord/test").json() == {"problem": None}
    assert "from Friday will appear here" in channel.text and channel.threads == {"123456789012345678"}
    assert status(table) == {"state": "working", "ending": channel.id[-4:], "problem": None, "gaps": None}


@for_any_game(examples=5)
def test_any_move_of_any_game_can_be_posted(steps):
    for table in replay(steps):
        if is_posted(moment := table.state.recent[-1]):
            assert all(fault_of(json.loads(message_body([embed]))) is None for embed in embeds_for(moment))
