import type { ComponentChildren } from "preact";
import type { CraftEditorProps } from "../../../../gm/setup/Craft";
import type { Craft, CrewParts } from "../../../setup";

/** What a game tells the form for several crews. */
export interface CrewKit<S, C extends Craft> extends CrewParts<S, C> {
  /** As in "Change the …". */
  noun: string;
  /** The role without which a crew goes nowhere. */
  helm: string;
  /** The craft of a table that has none. */
  stock: C;
  /** Names for new crews' craft. */
  callSigns: readonly string[];
  /** The craft of the one crew, and the edit that sets it. */
  alone(setup: S): C;
  boarding(craft: C): Partial<S>;
  /** The library's. */
  useShelf(): readonly C[];
  numbers(craft: C): string;
  Art(): ComponentChildren;
  Editor(props: CraftEditorProps<C>): ComponentChildren;
  Import(props: { onPick(craft: C): void }): ComponentChildren;
}
