import { Fold } from "../../prep/Fold";
import { Name, Toggle } from "../../ui";
import "./story/story.css";

interface CarryTickProps {
  crafts: string[];
  costs?: readonly string[];
  checked: boolean;
  onChange(checked: boolean): void;
}

/** For a scene that starts from the bridge in one tap. What it costs several craft is a page, so that is folded. */
export function CarryTick({ crafts, costs, checked, onChange }: CarryTickProps) {
  const only = crafts.length === 1 && crafts[0];
  const lines = costs?.map((cost) => (
    <span key={cost} class="gm-carry-cost">
      {cost}{" "}
    </span>
  ));
  const asNew = `${only ? "It" : "Each"} begins as new, and keeps only the damage of that scene.`;
  return (
    <>
      <Toggle
        label={
          only ? (
            <>
              <Name>{only}</Name> carries its damage
            </>
          ) : (
            `${crafts.length} craft carry their damage`
          )
        }
        hint={checked ? only && lines : asNew}
        checked={checked}
        onChange={onChange}
      />
      {checked && !only && Boolean(lines?.length) && (
        <Fold title="What it costs them">
          <p class="small">{lines}</p>
        </Fold>
      )}
    </>
  );
}
