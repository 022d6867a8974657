import { useState } from "preact/hooks";
import { PictureField } from "../pictures/PictureField";
import { Drawing } from "../scene/art/Drawing";
import { Toggle } from "../ui";
import { Fold } from "./Fold";

type Images = { picture?: string | null; drawing?: string | null };

interface ImageFoldProps {
  label: string;
  card: Images;
  onChange(change: Images): void;
}

/** A card's own picture, and whether it keeps the drawing that it came with. */
export function ImageFold({ label, card: { picture, drawing }, onChange }: ImageFoldProps) {
  const [original] = useState(drawing);
  return (
    <Fold title="Picture" open={Boolean(picture || drawing)}>
      {original && !picture && (
        <div class="row">
          <Drawing card={{ drawing: original }} class="prep-drawing" />
          <Toggle
            label="Keep its drawing"
            checked={Boolean(drawing)}
            onChange={(kept) => onChange({ drawing: kept ? original : null })}
          />
        </div>
      )}
      <PictureField label={label} value={picture} onChange={(id) => onChange({ picture: id })} />
    </Fold>
  );
}
