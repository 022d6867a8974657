import { type Signal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { ApiError } from "../net/api";
import type { Connection } from "../net/connection";
import { PictureContext, type PictureSource } from "./source";

type Found = ReturnType<PictureSource>;

const PATIENCE_MS = 60_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 8000;
const MISSING_RETRY_MS = 5000;

/** An `<img>` cannot send a key, so each picture is fetched once and given an address within the page. */
class Album {
  private readonly pictures = new Map<string, Signal<Found>>();
  /** Missing a while ago. Whoever draws one next asks again, since it may have been uploaded since. */
  private readonly doubtful = new Set<string>();
  private readonly closing = new AbortController();

  constructor(private readonly table: Connection) {}

  readonly find: PictureSource = (id) => {
    let found = this.pictures.get(id);
    if (!found || this.doubtful.delete(id)) {
      found ??= signal<Found>("loading");
      this.pictures.set(id, found);
      void this.load(id, found, FIRST_RETRY_MS);
    }
    return found.value;
  };

  close(): void {
    this.closing.abort();
    for (const found of this.pictures.values()) {
      const picture = found.peek();
      if (typeof picture !== "string") URL.revokeObjectURL(picture.url);
    }
  }

  private async load(id: string, found: Signal<Found>, pause: number): Promise<void> {
    const { signal } = this.closing;
    try {
      const response = await this.table.fetch(`pictures/${id}`, { signal, patience: PATIENCE_MS });
      found.value = { url: URL.createObjectURL(await response.blob()) };
    } catch (failure) {
      if (signal.aborted) return;
      if (failure instanceof ApiError && [401, 404].includes(failure.status)) {
        found.value = "missing";
        setTimeout(() => this.doubtful.add(id), MISSING_RETRY_MS);
      } else setTimeout(() => this.load(id, found, Math.min(2 * pause, LONGEST_RETRY_MS)), pause);
    }
  }
}

/** Lets whatever is below it draw this table's pictures. */
export function TablePictures({ table, children }: { table: Connection; children: ComponentChildren }) {
  const album = useMemo(() => new Album(table), [table]);
  useLayoutEffect(() => () => album.close(), [album]);
  return <PictureContext.Provider value={album.find}>{children}</PictureContext.Provider>;
}
