import { Settings2 } from "lucide-preact";
import { kindOf } from "../../../games/registry";
import type { PreparedScene } from "../../../net/types";
import { LinkButton, Name } from "../../../ui";
import { useEdits } from "../../setup/edits";
import { setupTitle } from "../../setup/setup";
import { useGm } from "../../table";
import { OneTapScene } from "../OneTapScene";

/** The prepared scene that the story goes on to. */
export function Sequel({ scene }: { scene: PreparedScene }) {
  const game = kindOf(scene.setup);
  const { edits } = useEdits(game, scene.id);
  const title = <Name>{setupTitle(scene.setup)}</Name>;
  const form = useGm().page("scenes", game, scene.id);
  if (edits) {
    return (
      <LinkButton variant="primary" icon={Settings2} href={form}>
        <span>Review your unsaved changes to {title}</span>
      </LinkButton>
    );
  }
  return (
    <OneTapScene label="The story goes on" stored={scene.setup} form={form} planned>
      Next: {title}
    </OneTapScene>
  );
}
