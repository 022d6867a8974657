import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** A picture's address, or why there is none. Reading it in a component draws that again when it changes. */
export type PictureSource = (id: string) => { url: string } | "loading" | "missing";

export const PictureContext = createContext<PictureSource>(() => "missing");

/** False in a replay's file, which has no server, and on a player's page, which must load little. */
export const DrawingsShown = createContext(true);

/** For an SVG `<image>` or a background. Null until the picture is here, so draw the stock art meanwhile. */
export function usePictureUrl(id: string | null | undefined): string | null {
  const source = useContext(PictureContext);
  const found = id ? source(id) : "missing";
  return typeof found === "string" ? null : found.url;
}
