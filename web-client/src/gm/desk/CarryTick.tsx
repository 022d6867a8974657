import { Name, Toggle } from "../../ui";
import "./story/story.css";

interface CarryTickProps {
  craft: string;
  costs?: readonly string[];
  checked: boolean;
  onChange(checked: boolean): void;
}

/** For a scene that starts from the bridge in one tap. */
export function CarryTick({ craft, costs, checked, onChange }: CarryTickProps) {
  const lines = costs?.map((cost) => (
    <span key={cost} class="gm-carry-cost">
      {cost}{" "}
    </span>
  ));
  return (
    <Toggle
      label={
        <>
          <Name>{craft}</Name> carries its damage
        </>
      }
      hint={checked ? lines : "It begins as new, and keeps only the damage of that scene."}
      checked={checked}
      onChange={onChange}
    />
  );
}
