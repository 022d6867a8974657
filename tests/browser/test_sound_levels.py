"""The sound as the browser renders it, measured in decibels below full scale."""

from itertools import pairwise

import pytest

from tests.browser.listening import probe_script

EACH_EFFECT = """async () => Object.fromEntries(await Promise.all(probe.effects.map(
    async effect => [effect, probe.measure(await probe.renderCues([{effect}], 6.5))])))"""
ALL_AT_ONCE = (
    "probe.renderCues([...probe.effects, ...probe.effects].map(effect => ({effect})), 2).then(probe.measure)"
)
BED = """async ([game, tension]) => {
    const {buffer, beats} = await probe.renderBed(game, tension, 5);
    return {beats, ...probe.measure(buffer)};
}"""


@pytest.fixture(scope="module")
def probe(browser):
    page = browser.new_page()
    page.add_script_tag(content=probe_script())
    yield page
    page.close()


@pytest.fixture(scope="module")
def effects(probe):
    return probe.evaluate(EACH_EFFECT)


def test_every_effect_is_heard_leaves_headroom_and_has_no_click_at_either_end(effects):
    assert len(effects) > 10
    for name, heard in effects.items():
        assert -25 < heard["loudest"] < -13, name
        assert heard["peak"] < -1.5, name
        assert heard["start"] < -30 and heard["end"] < -80, name
        assert heard["hertz"] < 2500, name


def test_a_critical_is_louder_than_a_plain_result_and_a_plain_one_than_the_die(effects):
    for ranked in (["rattle", "success", "criticalSuccess"], ["rattle", "failure", "criticalFailure"]):
        levels = [effects[name]["loudest"] for name in ranked]
        assert levels == sorted(levels), ranked


def test_every_effect_twice_at_once_does_not_clip(probe):
    assert -3 < probe.evaluate(ALL_AT_ONCE)["peak"] < -0.9


def test_each_bed_grows_faster_louder_and_brighter_with_tension_and_stays_under_a_verdict(probe, effects):
    for game in probe.evaluate("probe.games"):
        beds = [probe.evaluate(BED, [game, tension]) for tension in (0, 0.5, 1)]
        for calmer, tenser in pairwise(beds):
            assert all(calmer[measure] < tenser[measure] for measure in ("beats", "mean", "hertz")), game
        assert beds[0]["mean"] > -40 and beds[-1]["loudest"] < effects["success"]["loudest"] - 6, game
