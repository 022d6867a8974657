import { batch, computed, signal } from "@preact/signals";
import { addresses } from "../reach/addresses";
import { toast } from "../ui/toast";
import { fetchOk, type RequestOptions } from "./api";
import { Hold } from "./hold";
import { Link } from "./link";
import { linkNews } from "./linkNews";
import { Outbox } from "./outbox";
import type {
  Addresses,
  Answer,
  Codes,
  Command,
  Meter,
  PollTally,
  Pong,
  Presence,
  React,
  Reactions,
  Refused,
  RoomScreen,
  ViewMessage,
  Voted,
} from "./types";

type ServerMessage =
  | ViewMessage
  | Answer
  | Meter
  | Pong
  | Presence
  | Addresses
  | Codes
  | RoomScreen
  | PollTally
  | Voted
  | Reactions;

/** The build of the server that last answered a ping. */
export const serverBuild = signal<string | null>(null);

interface SendOptions {
  /** The seq that the command was chosen at, if that is not the one on the screen now. */
  seen?: number;
  /** The caller shows a refusal itself. */
  quiet?: boolean;
}

/** A live seat at a table: what it sees, as signals, and the way to send commands. */
export class Connection {
  private readonly latest = signal<ViewMessage | null>(null);
  readonly seq = computed(() => this.latest.value?.seq ?? 0);
  readonly view = computed(() => this.latest.value?.view ?? null);
  readonly journal = computed(() => this.latest.value?.journal ?? []);
  readonly offers = computed(() => this.latest.value?.offers ?? null);
  readonly seat = computed(() => this.latest.value?.seat ?? null);
  readonly rewound = computed(() => this.latest.value?.rewound ?? 0);
  readonly rolls = computed(() => this.latest.value?.rolls ?? null);
  readonly presence = signal<Presence | null>(null);
  /** The ways in that this screen may show. Only the room screen and the overlay get any. */
  readonly codes = signal<Codes | null>(null);
  /** Whether a room screen is showing the rolls. */
  readonly roomScreen = signal(false);
  /** The latest of any poll, so compare its `poll`. The same holds for `voted`. */
  readonly tally = signal<PollTally | null>(null);
  readonly voted = signal<Voted | null>(null);
  readonly voteRefusal = signal<Refused | null>(null);
  /** A new object for each batch. */
  readonly reactions = signal<Reactions | null>(null);
  private readonly metered = signal<Meter | null>(null);
  /** The running scene's last chance to win. It arrives a moment after each view. */
  readonly meter = computed(() => {
    const [encounter, meter] = [this.view.value?.encounter, this.metered.value];
    return encounter && !encounter.outcome && meter?.scene === encounter.scene ? meter.chance : null;
  });
  /** The commands that the table has not answered yet. */
  readonly waiting = computed(() => this.outbox.waiting.value.map(({ message }) => message.command));
  readonly link = computed(() => {
    const link = this.socket.state.value;
    const overdue = this.hold.holding.value ? [] : this.outbox.overdue.value;
    return linkNews(link, link.state === "live" ? overdue : this.waiting.value);
  });
  /** How many milliseconds to keep a view off the screen. A tap ends the wait, and none is ever delayed. */
  holdFor: ((next: ViewMessage) => number) | null = null;
  readonly hold = new Hold<ViewMessage | Meter>((message) => this.show(message));

  private readonly socket: Link<ServerMessage>;
  private readonly outbox: Outbox;
  private clockOffset = 0;

  /** `delay` asks the server to hold a spectator's view back by that many seconds. */
  constructor(
    readonly table: string,
    readonly key: string,
    delay = 0,
  ) {
    const url = new URL(this.path("socket"), location.href).href.replace(/^http/, "ws");
    this.outbox = new Outbox(key, (message) => this.socket.send(message), showRefusal);
    this.socket = new Link<ServerMessage>(
      url,
      { type: "hello", token: key, delay, addresses: true },
      { onAdmitted: () => this.resume(), onMessage: (message) => batch(() => this.receive(message)) },
    );
  }

  /** Resolves with the refusal, which is also shown, or with the acceptance once `view` includes it. */
  async send(command: Command, { seen = this.latest.peek()?.seq, quiet }: SendOptions = {}): Promise<Answer> {
    const answered = this.outbox.post(command, seen);
    this.hold.release();
    const answer = await answered;
    if (!quiet) showRefusal(answer);
    return answer;
  }

  /** Neither this nor `react` is kept while the link is down. */
  vote(voter: string, choice: string): void {
    this.voteRefusal.value = null;
    this.socket.send({ type: "vote", voter, choice });
  }

  react(reaction: React["reaction"]): void {
    this.socket.send({ type: "react", reaction });
  }

  /** Fetches one of this table's routes, such as "export", with this seat's key. */
  fetch(route: string, options?: RequestOptions): Promise<Response> {
    return fetchOk(this.path(route), { key: this.key, ...options });
  }

  async request<T>(route: string, options?: RequestOptions): Promise<T> {
    return (await this.fetch(route, options)).json();
  }

  /** The server's time, in milliseconds since 1970. */
  now(): number {
    return Date.now() + this.clockOffset;
  }

  close(): void {
    this.socket.close();
  }

  path(route: string): string {
    return `api/tables/${encodeURIComponent(this.table)}/${route}`;
  }

  private resume(): void {
    this.roomScreen.value = false;
    this.socket.send({ type: "ping" });
    this.outbox.resend();
  }

  private show(message: ViewMessage | Meter): void {
    if (message.type === "meter") this.metered.value = message;
    else {
      this.latest.value = message;
      this.outbox.reach(message.seq);
    }
  }

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "view":
        this.hold.pass(message, this.holdFor?.(message) ?? 0);
        break;
      case "accepted":
      case "refused":
        if (message.type === "refused" && message.id === null && this.seat.peek()?.audience === "spectator")
          this.voteRefusal.value = message;
        else this.outbox.answer(message);
        break;
      case "pong":
        this.clockOffset = message.now - Date.now();
        serverBuild.value = message.build ?? null;
        break;
      case "meter":
        this.hold.pass(message, 0);
        break;
      case "addresses":
        addresses.value = message;
        break;
      case "codes":
        this.codes.value = message;
        break;
      case "room_screen":
        this.roomScreen.value = message.present;
        break;
      case "tally":
        this.tally.value = message;
        break;
      case "voted":
        this.voted.value = message;
        break;
      case "reactions":
        this.reactions.value = message;
        break;
      case "presence":
        this.presence.value = message;
        break;
    }
  }
}

function showRefusal(answer: Answer): void {
  if (answer.type === "refused") toast(answer.message, "bad");
}
