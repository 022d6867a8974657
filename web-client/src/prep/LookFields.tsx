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

interface LookFieldsProps<Own> {
  looks: Omit<Looks, "look"> & { look?: Look | NoInfer<Own> };
  /** What a craft is called here. */
  craft: string;
  /** The usual look, in a game that has one of its own. */
  own?: Choice<Own>;
  onChange(edits: LookFieldsProps<Own>["looks"]): void;
}

/** How an opponent is drawn. */
export function LookFields<Own = never>({ looks, craft, own, onChange }: LookFieldsProps<Own>) {
  const { look = own?.value ?? "ships", picture } = looks;
  return (
    <div class="prep-looks">
      <Chips<Look | Own>
        label="Drawn as"
        options={[...(own ? [own] : []), { value: "ships", label: craft }, ...MENACES.map(pictured)]}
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
