import { Library } from "../../prep/Library";
import { useGm } from "../table";

export function LibraryPage() {
  return (
    <div class="gm-page">
      <Library game={useGm().view.encounter?.kind} />
    </div>
  );
}
