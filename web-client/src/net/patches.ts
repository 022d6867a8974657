import type { Patch, ViewMessage } from "./types";

/** The server's `live/patches/changes.py` says what each form means. */
type Change = number | unknown[] | { [key: string]: Change };

/** Makes whole views of a socket's patches. A view shares what did not change with the one before it. */
export class Patcher {
  private last: ViewMessage | null = null;
  private parts: unknown[] = [];

  /** Null for a patch that does not fit. A new socket starts with a whole view. */
  read(message: ViewMessage | Patch): ViewMessage | null {
    if (message.type === "view") {
      this.parts = [];
      this.last = message;
      return message;
    }
    const { type: _, seq, base, kept = 0, parts = [], ...changes } = message;
    if (base !== this.last?.seq || kept > this.parts.length) return null;
    this.parts.length = kept;
    for (const part of parts) this.parts.push(this.changed(null, part as Change));
    this.last = this.changed(this.last, { ...changes, seq: [seq] } as Change) as ViewMessage;
    return this.last;
  }

  private changed(old: unknown, change: Change): unknown {
    if (typeof change === "number") return this.parts[change];
    if (Array.isArray(change)) {
      if (change.length === 1) return change[0];
      if (change.length === 2) return this.changed(this.parts[change[0] as number], change[1] as Change);
      const [skip, head, tail, ...added] = change as [number, number, number, ...Change[]];
      const items = (old ?? []) as unknown[];
      const made = added.map((each) => this.changed(null, each));
      return [...items.slice(skip, skip + head), ...made, ...items.slice(items.length - tail)];
    }
    const fields = (old ?? {}) as Record<string, unknown>;
    const made = Object.entries(change).map(([key, each]) => [key, this.changed(fields[key], each)]);
    // Not by assignment, since a key may be a name that someone typed, such as `__proto__`.
    const changes = Object.fromEntries(made);
    return Array.isArray(old) ? Object.assign([...old], changes) : { ...fields, ...changes };
  }
}
