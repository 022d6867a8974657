import { chance } from "./chance";
import { EFFECTS, type EffectName } from "./effects";

/** An effect, and how many seconds from now it begins. */
export interface Cue {
  effect: EffectName;
  after?: number;
  /** How long a rattle or a hold lasts. */
  seconds?: number;
  /** Which arrival or award this is, from 0. */
  count?: number;
}

const HALL_SECONDS = 1.4;
const HALL_LEVEL = 0.5;
const HIGHEST_HZ = 7500;
const DUCKED = 0.45;
const CEILING = 0.89;
const UNBENT = 0.7;
/** No effect rings for longer. */
const LONGEST_SECONDS = 6;

/** The echo of a hall: noise that dies away, its top end first. */
function hall(context: BaseAudioContext): ConvolverNode {
  const buffer = context.createBuffer(2, HALL_SECONDS * context.sampleRate, context.sampleRate);
  for (const side of [0, 1]) {
    const samples = buffer.getChannelData(side);
    for (let index = Math.round(context.sampleRate / 50), last = 0; index < samples.length; index++) {
      const left = 1 - index / samples.length;
      last += (0.08 + 0.4 * left ** 2) * (2 * chance(index, side) - 1 - last);
      samples[index] = last * left ** 3;
    }
  }
  return new ConvolverNode(context, { buffer });
}

/** A compressor lets the first instant of a peak through. This rounds that off, and leaves all else alone. */
function ceiling(context: BaseAudioContext): WaveShaperNode {
  const room = CEILING - UNBENT;
  const curve = Float32Array.from({ length: 1025 }, (_, index) => {
    const input = index / 512 - 1;
    const over = Math.abs(input) - UNBENT;
    return over > 0 ? Math.sign(input) * (UNBENT + room * Math.tanh(over / room)) : input;
  });
  return new WaveShaperNode(context, { curve });
}

export function fade({ gain, context }: GainNode, to: number, seconds: number): void {
  gain.setTargetAtTime(to, context.currentTime, seconds / 5);
}

/** Takes the effects and the bed through a hall and a limiter to the speakers. */
export class Mixer {
  readonly bed: GainNode;
  readonly volume: GainNode;
  private readonly sum: BiquadFilterNode;
  private duckedUntil = 0;

  constructor(readonly context: BaseAudioContext) {
    this.bed = new GainNode(context);
    this.volume = new GainNode(context);
    // Held at two channels, since the hall starts afresh, with a click, whenever their number changes.
    const stereo = { channelCount: 2, channelCountMode: "explicit" } as const;
    this.sum = new BiquadFilterNode(context, { type: "lowpass", frequency: HIGHEST_HZ, Q: -3, ...stereo });
    const limiter = new DynamicsCompressorNode(context, {
      threshold: -8,
      knee: 4,
      ratio: 20,
      attack: 0.002,
      release: 0.2,
    });
    this.bed.connect(this.sum).connect(limiter);
    this.sum
      .connect(hall(context))
      .connect(new GainNode(context, { gain: HALL_LEVEL }))
      .connect(limiter);
    limiter.connect(ceiling(context)).connect(this.volume).connect(context.destination);
  }

  /** `now` is on the context's clock. Returns the cue's own fader. */
  play({ effect, after = 0, seconds = 0.6, count = 0 }: Cue, now: number): GainNode {
    const { decibels, ducks = seconds, play } = EFFECTS[effect];
    const fader = new GainNode(this.context, { gain: 10 ** (decibels / 20) });
    fader.connect(this.sum);
    play(fader, now + after, { seconds, count });
    if (ducks > 0) this.duck(now, now + after + ducks);
    this.at(now + after + seconds + LONGEST_SECONDS, () => fader.disconnect());
    return fader;
  }

  /** A timer on the audio clock, which a browser does not slow down in a hidden page. */
  at(time: number, act: () => void): void {
    const timer = new ConstantSourceNode(this.context, { offset: 0 });
    timer.connect(this.context.destination);
    timer.onended = () => {
      timer.disconnect();
      act();
    };
    timer.start();
    timer.stop(time);
  }

  private duck(from: number, until: number): void {
    this.duckedUntil = Math.max(this.duckedUntil, until);
    this.bed.gain
      .cancelScheduledValues(from)
      .setTargetAtTime(DUCKED, from, 0.05)
      .setTargetAtTime(1, this.duckedUntil, 0.4);
  }
}
