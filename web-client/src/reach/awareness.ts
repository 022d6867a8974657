import { signal } from "@preact/signals";
import { stored } from "../net/stored";

/** The tunnel's address as this browser's GM knows it, and so as her players have it. It outlasts a reload. */
export const sharedAddress = stored<string | null>("sharedAddress", null);

/** The tunnel's own dialog is open, and says all that a warning would. */
export const tunnelInView = signal(false);
