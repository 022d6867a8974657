/** Renders the sound without playing it, for the tests to measure. No page loads this. */
import { GAME_KINDS } from "../games/registry";
import { soundParts } from "../games/sound";
import { beatOfVerse, type Flavour, playBeat } from "./synth/bed";
import { EFFECTS } from "./synth/effects";
import { LOBBY } from "./synth/lobby";
import { type Cue, Mixer } from "./synth/mixer";

const RATE = 48_000;
/** The limiter takes this long to settle after it is made. */
const START = 0.25;

export const effects = Object.keys(EFFECTS);
export const games = GAME_KINDS;

function render(seconds: number, arrange: (mixer: Mixer) => void): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(2, seconds * RATE, RATE);
  arrange(new Mixer(context));
  return context.startRendering();
}

export function renderCues(cues: Cue[], seconds: number): Promise<AudioBuffer> {
  return render(seconds, (mixer) => {
    for (const cue of cues) mixer.play(cue, START);
  });
}

/** Of a game, or with null of the lobby. */
export async function renderBed(
  game: (typeof games)[number] | null,
  tension: number,
  seconds: number,
  verse = 0,
) {
  const flavour: Flavour = game ? soundParts(game).flavour : LOBBY;
  let beats = 0;
  const buffer = await render(seconds, ({ bed }) => {
    for (let at = START; at < seconds; beats++)
      at += playBeat(bed, at, flavour, beatOfVerse(verse) + beats, tension);
  });
  return { buffer, beats };
}

/** Levels in decibels below full scale. `loudest` is of any 400 ms, and `hertz` is where the energy centres. */
export function measure(buffer: AudioBuffer) {
  const decibels = (power: number) => Math.max(-200, 10 * Math.log10(power));
  const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
  const power = (index: number) => ((left[index] ?? 0) ** 2 + (right[index] ?? 0) ** 2) / 2;
  const span = 0.4 * RATE;
  let [peak, energy, slopes, recent, loudest] = [0, 0, 0, 0, 0];
  left.forEach((sample, index) => {
    peak = Math.max(peak, sample ** 2, (right[index] ?? 0) ** 2);
    energy += power(index);
    slopes += (sample - (left[index - 1] ?? 0)) ** 2;
    recent += power(index) - (index < span ? 0 : power(index - span));
    loudest = Math.max(loudest, recent / span);
  });
  const onset = left.findIndex((sample) => Math.abs(sample) > 1e-5);
  const edge = (from: number) =>
    decibels(Math.max(...left.subarray(from, from + 5).map((sample) => sample ** 2)));
  return {
    peak: decibels(peak),
    mean: decibels(energy / left.length),
    loudest: decibels(loudest),
    hertz: (Math.sqrt(slopes / energy) * RATE) / (2 * Math.PI),
    start: edge(onset),
    end: edge(left.length - 5),
  };
}
