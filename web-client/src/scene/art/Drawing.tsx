import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { DrawingsShown, PictureContext } from "../../pictures/source";
import "../../pictures/picture.css";

type Illustrated = { picture?: string | null; drawing?: string | null } | null | undefined;

interface DrawingProps {
  card: Illustrated;
  class?: string;
  /** Shown instead while there is neither a picture nor a drawing. */
  children?: ComponentChildren;
}

/** Relative, so that a proxy's prefix is kept. */
export function drawingUrl(name: string): string {
  return `drawings/${name}.svg`;
}

/** The GM's picture, or else the built-in drawing, which has the class `drawing`. Null without either. */
export function useImage(card: Illustrated, extra = "") {
  const [missing, setMissing] = useState<string>();
  const name = useContext(DrawingsShown) && card?.drawing;
  const source = useContext(PictureContext);
  const picture = card?.picture ? source(card.picture) : "missing";
  if (typeof picture !== "string") return <img class={`picture ${extra}`} src={picture.url} alt="" />;
  if (picture === "loading" || !name || name === missing) return null;
  const onError = () => setMissing(name);
  return (
    <img key={name} class={`picture drawing ${extra}`} src={drawingUrl(name)} alt="" onError={onError} />
  );
}

export function Drawing({ card, class: extra, children }: DrawingProps) {
  return useImage(card, extra) ?? <>{children}</>;
}
