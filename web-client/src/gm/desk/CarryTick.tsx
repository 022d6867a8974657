import { Names, Toggle } from "../../ui";
import "./story/story.css";

interface CarryTickProps {
  crafts: string[];
  costs?: readonly string[];
  checked: boolean;
  onChange(checked: boolean): void;
}

/** For a scene that starts from the bridge in one tap. */
export function CarryTick({ crafts, costs, checked, onChange }: CarryTickProps) {
  const one = crafts.length === 1;
  const lines = costs?.map((cost) => (
    <span key={cost} class="gm-carry-cost">
      {cost}{" "}
    </span>
  ));
  return (
    <Toggle
      label={
        <>
          <Names names={crafts} /> {one ? "carries its" : "carry their"} damage
        </>
      }
      hint={
        checked ? lines : `${one ? "It" : "Each"} begins as new, and keeps only the damage of that scene.`
      }
      checked={checked}
      onChange={onChange}
    />
  );
}
