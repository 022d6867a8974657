"""What a page sends to its speakers."""

import subprocess
import sys
from pathlib import Path

from tests.browser.devices import lan

NPM = Path(__file__).parents[2] / "scripts" / "npm.py"

EAR = """
window.ear = {contexts: [], notes: []};
window.AudioContext = class extends AudioContext {
    constructor(options) {
        super(options);
        ear.contexts.push(this);
        this.meter = new AnalyserNode(this, {fftSize: 32768});
    }
};
const {connect} = AudioNode.prototype, {start} = OscillatorNode.prototype;
AudioNode.prototype.connect = function (to, ...rest) {
    if (to instanceof AudioDestinationNode) connect.call(this, this.context.meter);
    return connect.call(this, to, ...rest);
};
OscillatorNode.prototype.start = function (at) {
    const {beat, stage} = document.querySelector('.room')?.dataset ?? {};
    ear.notes.push({hz: Math.round(this.frequency.value), during: stage ?? beat});
    start.call(this, at);
};
ear.peak = () => Math.max(0, ...ear.contexts.filter(({state}) => state === 'running').map(({meter}) => {
    const samples = new Float32Array(meter.fftSize);
    meter.getFloatTimeDomainData(samples);
    return Math.max(...samples);
}));
"""

INTERRUPT = """() => {
    const [context] = ear.contexts;
    Object.defineProperty(context, 'state', {value: 'interrupted', configurable: true});
    context.resume = () => Promise.reject(new DOMException('Interrupted', 'InvalidStateError'));
    addEventListener('pointerdown', () => { delete context.state; delete context.resume });
    return context.suspend();
}"""
"""Stands in for Safari during a call, which lasts until the next click."""

HIGH_C = 2093
"""In hertz. The overtone of the bell that a success ends on, which neither a die nor a failure has."""


def probe_script():
    """Defines `probe`, which renders and measures the sound without playing it."""
    return subprocess.check_output([sys.executable, NPM, "run", "--silent", "sound-probe"], encoding="utf-8")


def listen(devices, url, *scripts, **options):
    page = devices.open("about:blank", **options)
    page.add_init_script(";".join([EAR, *scripts]))
    page.goto(lan(url))
    return page


def contexts(page):
    return page.evaluate("ear.contexts.map(({state}) => state)")


def notes(page):
    """Those that were scheduled since the last call."""
    return page.evaluate("ear.notes.splice(0)")


def await_sound(page):
    page.wait_for_function("() => ear.peak() > 0.003", polling=100)


def await_silence(page):
    page.wait_for_function("() => ear.peak() < 0.0001", polling=100)
