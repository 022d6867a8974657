import { chance } from "./chance";

/** Times are in seconds, and frequencies in hertz. */
interface Shape {
  level: number;
  attack?: number;
  hold?: number;
  release: number;
  /** From −1, which is left, to 1. */
  pan?: number;
}

/** One value, or a glide from the first to the second that takes the third. */
type Sweep = number | readonly [from: number, to: number, seconds: number];

interface Tone extends Shape {
  wave?: OscillatorType;
  hz: Sweep;
  cents?: number;
  lowpass?: Sweep;
}

interface Noise extends Shape {
  band: Sweep;
  /** Higher is narrower. */
  focus?: number;
}

/** A quicker edge is heard as a click. */
const SOFTEST_CLICK = 0.004;
const FADED = 0.004;
const NOISE_SECONDS = 2;

function follow(param: AudioParam, sweep: Sweep, at: number): void {
  if (typeof sweep === "number") {
    param.value = sweep;
    return;
  }
  const [from, to, seconds] = sweep;
  param.value = from;
  param.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + seconds);
}

function filter({ context }: AudioNode, type: BiquadFilterType, sweep: Sweep, Q: number, at: number) {
  const node = new BiquadFilterNode(context, { type, Q });
  // Retuning a filter at every sample costs more than all the rest of a note.
  node.frequency.automationRate = "k-rate";
  follow(node.frequency, sweep, at);
  return node;
}

/** Gives a source its edges, and takes it out of the graph when it is over. The caller starts it. */
function sound(out: AudioNode, at: number, source: AudioScheduledSourceNode, end: AudioNode, shape: Shape) {
  const { level, attack = SOFTEST_CLICK, hold = 0, release, pan } = shape;
  const envelope = new GainNode(out.context, { gain: 0 });
  const over = at + attack + hold + release;
  envelope.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(level, at + attack)
    .setValueAtTime(level, at + attack + hold)
    .exponentialRampToValueAtTime(level * FADED, over)
    .linearRampToValueAtTime(0, over + SOFTEST_CLICK);
  end.connect(envelope);
  const last = pan ? envelope.connect(new StereoPannerNode(out.context, { pan })) : envelope;
  last.connect(out);
  source.onended = () => last.disconnect();
  source.stop(over + SOFTEST_CLICK);
}

export function tone(out: AudioNode, at: number, { wave = "sine", hz, cents = 0, lowpass, ...shape }: Tone) {
  const source = new OscillatorNode(out.context, { type: wave, detune: cents });
  follow(source.frequency, hz, at);
  source.start(at);
  sound(out, at, source, lowpass ? source.connect(filter(out, "lowpass", lowpass, 1, at)) : source, shape);
}

const NOISES = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseBuffer(context: BaseAudioContext): AudioBuffer {
  let buffer = NOISES.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
    const samples = buffer.getChannelData(0);
    // Leaning on the last sample takes the hiss off.
    for (let index = 1, last = 0; index < samples.length; index++) {
      last = 0.6 * last + 0.8 * (2 * chance(index) - 1);
      samples[index] = last;
    }
    NOISES.set(context, buffer);
  }
  return buffer;
}

export function noise(out: AudioNode, at: number, { band, focus = 1, ...shape }: Noise) {
  const source = new AudioBufferSourceNode(out.context, { buffer: noiseBuffer(out.context), loop: true });
  source.start(at, chance(Math.round(at * 1000)) * (NOISE_SECONDS - 0.1));
  sound(out, at, source, source.connect(filter(out, "bandpass", band, focus, at)), shape);
}
