import type { Adversary } from "../net/types";
import { PictureField } from "../pictures/PictureField";
import { Likeness } from "../scene/art/Likeness";
import { Chips, type Choice } from "../ui";

export type Look = NonNullable<Adversary["look"]>;
export type Looks = Pick<Adversary, "look" | "picture">;

const MENACES: Choice<Look>[] = [
  { value: "beast", label: "Beast" },
  { value: "swarm", label: "Swarm" },
  { value: "storm", label: "Storm" },
];

function pictured({ value, label }: Choice<Look>): Choice<Look> {
  const art = (
    <Likeness look={value} foe>
      {null}
    </Likeness>
  );
  return {
    value,
    label: (
      <span class="prep-look">
        {art}
        {label}
      </span>
    ),
  };
}

export function hasOwnLook({ look = "ships", picture }: Looks): boolean {
  return look !== "ships" || Boolean(picture);
}

interface LookFieldsProps {
  looks: Looks;
  /** What the usual look is called here. */
  craft: string;
  onChange(edits: Looks): void;
}

/** How an opponent is drawn. */
export function LookFields({ looks: { look = "ships", picture }, craft, onChange }: LookFieldsProps) {
  return (
    <div class="prep-looks">
      <Chips<Look>
        label="Drawn as"
        options={[{ value: "ships", label: craft }, ...MENACES.map(pictured)]}
        value={look}
        onPick={(picked) => onChange({ look: picked })}
      />
      <PictureField
        label="Or your own picture"
        value={picture}
        onChange={(picked) => onChange({ picture: picked })}
      />
    </div>
  );
}
