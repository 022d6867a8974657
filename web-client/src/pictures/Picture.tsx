import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { PictureContext } from "./source";
import "./picture.css";

export { usePictureUrl } from "./source";

interface PictureProps {
  id: string | null | undefined;
  /** Empty where the name beside it says as much. */
  alt: string;
  class?: string;
  /** Drawn instead while the picture is on its way, and if there is none. */
  fallback?: ComponentChildren;
}

export function Picture({ id, alt, class: extra = "", fallback }: PictureProps) {
  const source = useContext(PictureContext);
  const found = id ? source(id) : "missing";
  if (typeof found !== "string") return <img class={`picture ${extra}`} src={found.url} alt={alt} />;
  if (fallback !== undefined || found === "missing") return <>{fallback}</>;
  return <span class={`picture picture-loading ${extra}`} />;
}
