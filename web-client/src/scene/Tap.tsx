import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { Explain } from "../ui/Explain";

/** False where nobody can tap, as on the overlay. */
export const Interactive = createContext(true);

interface TapProps {
  class: string;
  title: string;
  text: ComponentChildren;
  children: ComponentChildren;
}

/** A piece of the scene that explains itself, where the page is interactive. */
export function Tap(props: TapProps) {
  return useContext(Interactive) ? <Explain {...props} /> : <div class={props.class}>{props.children}</div>;
}
