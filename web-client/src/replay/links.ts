import { href, route } from "../app/router";

/** A link to another onlooker's page of this table, which keeps the key that this one was opened with. */
export function keyedHref(path: string[], query: Record<string, string | number> = {}): string {
  const key = route.value.query.get("key");
  return href(path, key ? { ...query, key } : query);
}
