import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { Picture } from "../../pictures/Picture";

/** False where no server stands behind the page. */
export const DrawingsServed = createContext(true);

interface DrawingProps {
  card: { picture?: string | null; drawing?: string | null } | null | undefined;
  class?: string;
  /** Shown instead if there is neither a picture nor a drawing. */
  children?: ComponentChildren;
}

/** Relative, so that a proxy's prefix is kept. */
export function drawingUrl(name: string): string {
  return `drawings/${name}.svg`;
}

/** An obstacle's image: the GM's picture, or else its built-in drawing, which has the class `drawing`. */
export function Drawing({ card, class: extra = "", children = null }: DrawingProps) {
  const [missing, setMissing] = useState<string>();
  const name = useContext(DrawingsServed) && card?.drawing;
  if (card?.picture || !name || name === missing)
    return <Picture id={card?.picture} alt="" class={extra} fallback={children} />;
  return (
    <img
      key={name}
      class={`picture drawing ${extra}`}
      src={drawingUrl(name)}
      alt=""
      onError={() => setMissing(name)}
    />
  );
}
