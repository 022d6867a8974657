import { beatOfVerse, type Flavour, playBeat } from "./bed";
import { fade, type Mixer } from "./mixer";

export interface Bed {
  flavour: Flavour;
  /** From 0 to 1. */
  tension: number;
  /** The seconds before its first beat. */
  after?: number;
}

/** A page that is busy for less than this leaves no gap. */
const AHEAD_SECONDS = 2.5;
const LOOK_EVERY_SECONDS = 0.5;
const SOONEST_SECONDS = 0.05;
const MOST_CHANGE_IN_BEAT = 0.05;
const VERSES = 1000;

/** Keeps one bed playing, and eases it toward the tension that it is given. */
export class Band {
  private readonly fader: GainNode;
  private stopped = false;
  private next: number;
  private reached: number;
  /** It begins at a verse of its own, so that no two scenes open alike, and never at one of rest. */
  private beat = beatOfVerse(4 * Math.floor(Math.random() * VERSES));
  readonly flavour: Flavour;
  tension: number;

  constructor(
    private readonly mixer: Mixer,
    { flavour, tension, after = 0 }: Bed,
  ) {
    this.flavour = flavour;
    this.tension = this.reached = tension;
    this.next = mixer.context.currentTime + after;
    this.fader = new GainNode(mixer.context, { gain: 0 });
    this.fader.connect(mixer.bed);
    fade(this.fader, 1, 2);
    this.keepAhead();
  }

  stop(): void {
    this.stopped = true;
    fade(this.fader, 0, 0.4);
    this.mixer.at(this.mixer.context.currentTime + 1, () => this.fader.disconnect());
  }

  private keepAhead(): void {
    if (this.stopped) return;
    const now = this.mixer.context.currentTime;
    // After a stall it goes on from now. The beats that it missed would all sound at once.
    this.next = Math.max(this.next, now + SOONEST_SECONDS);
    while (this.next < now + AHEAD_SECONDS) {
      const change = this.tension - this.reached;
      this.reached += Math.sign(change) * Math.min(Math.abs(change), MOST_CHANGE_IN_BEAT);
      this.next += playBeat(this.fader, this.next, this.flavour, this.beat++, this.reached);
    }
    this.mixer.at(now + LOOK_EVERY_SECONDS, () => this.keepAhead());
  }
}
