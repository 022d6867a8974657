import { signal } from "@preact/signals";
import { Patcher } from "./patches";
import type { Goodbye, Patch, ViewMessage } from "./types";

const PING_AFTER_MS = 2500;
const PONG_WITHIN_MS = 5000;
const PONG_ON_WAKING_MS = 2000;
const OPEN_WITHIN_MS = 10_000;
const LONGEST_RETRY_MS = 4000;
const UNKNOWN_TABLE = 4404;
const SERVER_OUTDATED = 4505;
const WAKING_EVENTS = ["visibilitychange", "pageshow", "online"];

/** `closed` is final: the key is no good. Every other state mends itself. `slow` is live, but a tap waits. */
export interface LinkState {
  state:
    | "connecting"
    | "live"
    | "slow"
    | "reconnecting"
    | "unavailable"
    | "outdated"
    | "no_upgrade"
    | "closed";
  message: string;
  /** It was closed because the server has no such table. */
  gone?: boolean;
}

const LIVE: LinkState = { state: "live", message: "" };
export const RECONNECTING: LinkState = { state: "reconnecting", message: "Reconnecting…" };
const UNAVAILABLE: LinkState = {
  state: "unavailable",
  message: "The server cannot reach its saved tables. Play goes on by itself when they are back.",
};
const OUTDATED: LinkState = {
  state: "outdated",
  message: "This table needs a newer Ionwake. Ask the host to upgrade the server.",
};
const NO_UPGRADE: LinkState = {
  state: "no_upgrade",
  message:
    "The server answers, but no WebSocket gets through. A proxy in front of it must forward the Upgrade and Connection headers.",
};

type LinkMessage = Goodbye | ViewMessage | Patch | { type: "status"; available: boolean } | { type: "pong" };

interface Listener<Message> {
  /** A new socket has been admitted, and knows nothing of what the last one was sent. */
  onAdmitted(): void;
  onMessage(message: Message): void;
}

/** A socket that keeps itself alive. It trusts only its own heartbeat: phones report dead sockets as open. */
export class Link<Message> {
  readonly state = signal<LinkState>({ state: "connecting", message: "Connecting…" });
  private readonly patcher = new Patcher();
  private socket: WebSocket | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private admitted = false;
  private lastHeard = 0;
  private failures = 0;
  private upgradesRefused = 0;

  constructor(
    private readonly url: string,
    private readonly hello: object,
    private readonly listener: Listener<Message>,
  ) {
    for (const name of WAKING_EVENTS) addEventListener(name, this.wake);
    this.open();
  }

  /** Drops the message when no socket is admitted. */
  send(message: object): void {
    if (this.admitted) this.socket?.send(JSON.stringify(message));
  }

  close(message = "", gone = false): void {
    for (const name of WAKING_EVENTS) removeEventListener(name, this.wake);
    this.abandon();
    this.state.value = { state: "closed", message, gone };
  }

  private readonly wake = (): void => {
    if (document.hidden) return;
    this.failures = 0;
    if (this.state.value.state === "connecting") return;
    // A long silence means that the page was frozen, and then its socket is not worth asking.
    if (this.admitted && Date.now() - this.lastHeard < PING_AFTER_MS + PONG_WITHIN_MS) {
      this.ping(PONG_ON_WAKING_MS);
      return;
    }
    if (this.admitted) this.state.value = RECONNECTING;
    this.open();
  };

  private open(): void {
    this.abandon();
    const socket = new WebSocket(this.url);
    let opened = false;
    socket.onopen = () => {
      opened = true;
      this.upgradesRefused = 0;
      socket.send(JSON.stringify({ ...this.hello, patches: true }));
    };
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => {
      this.retry();
      if (!opened) void this.diagnose();
    };
    this.socket = socket;
    this.after(OPEN_WITHIN_MS, () => this.retry());
  }

  private receive(message: LinkMessage): void {
    if (message.type === "goodbye") {
      if (message.code < 4500) this.close(message.message, message.code === UNKNOWN_TABLE);
      else if (message.code === SERVER_OUTDATED) this.retry(OUTDATED);
      else this.retry({ state: "reconnecting", message: message.message });
      return;
    }
    this.lastHeard = Date.now();
    this.after(PING_AFTER_MS, () => this.ping(PONG_WITHIN_MS));
    if (message.type === "status") this.state.value = message.available ? LIVE : UNAVAILABLE;
    if (message.type === "view" && !this.admitted) {
      this.admitted = true;
      this.failures = 0;
      this.state.value = LIVE;
      this.listener.onAdmitted();
    }
    const whole = message.type === "view" || message.type === "patch" ? this.patcher.read(message) : message;
    if (whole) this.listener.onMessage(whole as Message);
    else this.retry();
  }

  private ping(patience: number): void {
    this.send({ type: "ping" });
    this.after(patience, () => this.retry());
  }

  private retry(cause?: LinkState): void {
    this.abandon();
    const { state } = this.state.value;
    if (cause || state === "live" || state === "connecting") this.state.value = cause ?? RECONNECTING;
    // The jitter keeps a restarted server from meeting every phone in the same instant.
    const pause = Math.min(LONGEST_RETRY_MS, 250 * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    this.after(pause, () => this.open());
  }

  /** A browser never says why a socket failed to open, but plain HTTP tells the causes apart. */
  private async diagnose(): Promise<void> {
    const health = await fetch("healthz", { cache: "no-store" }).catch(() => null);
    if (this.admitted || this.state.value.state === "closed") return;
    // One refusal may only mean that the server came up between the socket and this request.
    this.upgradesRefused = health?.ok ? this.upgradesRefused + 1 : 0;
    this.state.value = this.upgradesRefused > 1 ? NO_UPGRADE : RECONNECTING;
  }

  /** Lets go of the socket without waiting for a closing handshake that may never come. */
  private abandon(): void {
    clearTimeout(this.timer);
    this.admitted = false;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private after(delay: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, delay);
  }
}
