import { batch, signal } from "@preact/signals";

/** Keeps messages back for a moment, and then delivers them in order. More that arrive never lengthen it. */
export class Hold<Message> {
  readonly holding = signal(false);
  private held: Message[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly deliver: (message: Message) => void) {}

  pass(message: Message, milliseconds: number): void {
    this.held.push(message);
    if (this.holding.peek()) return;
    if (milliseconds > 0) {
      this.holding.value = true;
      this.timer = setTimeout(() => this.release(), milliseconds);
    } else this.release();
  }

  release(): void {
    clearTimeout(this.timer);
    batch(() => {
      this.holding.value = false;
      for (const message of this.held.splice(0)) this.deliver(message);
    });
  }
}
