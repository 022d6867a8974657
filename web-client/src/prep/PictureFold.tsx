import type { ComponentProps } from "preact";
import { PictureField } from "../pictures/PictureField";
import { Fold } from "./Fold";

export function PictureFold(field: ComponentProps<typeof PictureField>) {
  return (
    <Fold title="Picture" open={Boolean(field.value)}>
      <PictureField {...field} />
    </Fold>
  );
}
