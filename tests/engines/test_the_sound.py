import pytest

from tests.browser.listening import probe_script

pytestmark = pytest.mark.engines

MEASURE = """
return Promise.all([
    probe.renderCues([{effect: 'criticalSuccess'}], 2),
    probe.renderBed(probe.games[0], 1, 3).then(({buffer}) => buffer),
    probe.renderCues(probe.effects.map(effect => ({effect})), 2),
]).then(buffers => buffers.map(probe.measure));
"""


def test_an_effect_and_a_bed_keep_their_levels_and_a_burst_does_not_clip(laptop):
    laptop.driver.get("about:blank")

    effect, bed, burst = laptop.run(probe_script() + MEASURE)

    assert -19 < effect["loudest"] < -13
    assert -33 < bed["mean"] < -26
    assert -3 < burst["peak"] < -0.9
