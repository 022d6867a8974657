import { computed } from "@preact/signals";
import { nanoid } from "nanoid";
import { stored } from "./stored";
import type { Answer, Command, CommandMessage } from "./types";

const RETRY_MS = 1000;
/** After this long the table has moved on, and the move would come as a surprise. */
const SHELF_LIFE_MS = 5 * 60_000;
const EXPIRED =
  "The link was down too long to send your last move again. See the journal for whether it counted.";

interface Letter {
  seat: string;
  written: number;
  message: CommandMessage;
}

const letters = stored<Letter[]>("outbox", [], "sessionStorage");

/** One seat's commands that have no answer yet. They outlive the socket and a reload, and keep their ids. */
export class Outbox {
  readonly waiting = computed(() => letters.value.filter((letter) => letter.seat === this.seat));
  private readonly senders = new Map<string, ((answer: Answer) => void)[]>();
  private accepted: (Answer & { type: "accepted" })[] = [];
  private seq = 0;

  constructor(
    private readonly seat: string,
    private readonly transmit: (message: CommandMessage) => void,
    private readonly onUnclaimed: (answer: Answer) => void,
  ) {}

  /** A command equal to one still waiting is a double tap, and shares its answer. */
  post(command: Command, seq?: number): Promise<Answer> {
    const text = JSON.stringify(command);
    let message = this.waiting.value.find(
      (letter) => JSON.stringify(letter.message.command) === text,
    )?.message;
    if (!message) {
      message = { type: "command", id: nanoid(), command, seq };
      letters.value = [...letters.value, { seat: this.seat, written: Date.now(), message }];
      this.transmit(message);
    }
    const { id } = message;
    return new Promise((resolve) => this.senders.set(id, [...(this.senders.get(id) ?? []), resolve]));
  }

  resend(): void {
    for (const letter of this.waiting.value) this.sendAgain(letter);
  }

  answer(answer: Answer): void {
    if (answer.type === "accepted") {
      this.accepted.push(answer);
      this.reach(this.seq);
    } else if (answer.code === "unavailable") {
      setTimeout(() => this.retry(answer.id), RETRY_MS);
    } else {
      this.settle(answer);
    }
  }

  /** An accepted command settles only once its view is here, so that no screen offers the same move again. */
  reach(seq: number): void {
    this.seq = seq;
    const shown = this.accepted.filter((answer) => answer.seq <= seq);
    this.accepted = this.accepted.filter((answer) => answer.seq > seq);
    for (const answer of shown) this.settle(answer);
  }

  private retry(id: string | null): void {
    const letter = this.waiting.value.find(({ message }) => message.id === id);
    if (letter) this.sendAgain(letter);
  }

  private sendAgain({ written, message }: Letter): void {
    if (Date.now() - written < SHELF_LIFE_MS) this.transmit(message);
    else this.settle({ type: "refused", id: message.id, code: "stale", message: EXPIRED });
  }

  private settle(answer: Answer): void {
    const id = answer.id ?? this.waiting.value[0]?.message.id ?? "";
    letters.value = letters.value.filter(({ message }) => message.id !== id);
    for (const resolve of this.senders.get(id) ?? [this.onUnclaimed]) resolve(answer);
    this.senders.delete(id);
  }
}
