import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { useSettling } from "../../play/settling";
import "../../play/turn.css";

export const Unsteady = createContext(false);

interface SteadyProps {
  /** What the controls within are about. Without it they are always live. */
  about: string | null;
  class?: string;
  children: ComponentChildren;
}

/** For controls that someone else's play can change. For a moment after that they take no tap and no key. */
export function Steady({ about, class: extra = "", children }: SteadyProps) {
  const settling = useSettling(about ?? "");
  const within = useContext(Unsteady);
  const held = about === null ? "" : settling;
  return (
    <div class={`${extra} ${held}`}>
      <Unsteady.Provider value={within || held !== ""}>{children}</Unsteady.Provider>
    </div>
  );
}
