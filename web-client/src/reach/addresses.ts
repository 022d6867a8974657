import { signal } from "@preact/signals";
import type { Addresses } from "../net/types";

/** The server's addresses, as a table's socket last gave them. They are newer than those in `serverInfo`. */
export const addresses = signal<Addresses | null>(null);
