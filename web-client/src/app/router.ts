import { signal } from "@preact/signals";
import { serverInfo } from "../net/loading";
import { addresses } from "../reach/addresses";

export interface Route {
  /** The parts of "#/gm/TABLE/prep". */
  path: string[];
  query: URLSearchParams;
}

function current(): Route {
  const [path = "", query] = location.hash.slice(1).split("?");
  return { path: path.split("/").filter(Boolean), query: new URLSearchParams(query) };
}

/** Routes live in the fragment, so that the app works under any subpath and keys reach no server log. */
export const route = signal(current());

addEventListener("hashchange", () => {
  route.value = current();
});

export function href(path: string[], query: Record<string, string | number> = {}): string {
  const search = new URLSearchParams(
    Object.entries(query).map(([name, value]) => [name, `${value}`]),
  ).toString();
  return `#/${path.join("/")}${search && `?${search}`}`;
}

export function navigate(to: string, { replace = false } = {}): void {
  if (replace) location.replace(to);
  else location.assign(to);
  route.value = current();
}

/** A relative link that is as good next week: on the LAN address when this page is on the server's own. */
export function lastingUrl(relative: string): string {
  const info = serverInfo();
  const lan = info?.via === "this_machine" && (addresses.value ?? info).lan_url;
  return new URL(relative, lan || new URL(".", location.href)).href;
}

/** A relative link for another device: on the internet while the server has an address there. */
export function shareUrl(relative: string): string {
  const base = (addresses.value ?? serverInfo())?.public_url;
  return base ? new URL(relative, base).href : lastingUrl(relative);
}

/** The server's address as someone would type it. */
export function typedAddress(): string {
  return shareUrl(".").replace(/^http:\/\/|\/$/g, "");
}
