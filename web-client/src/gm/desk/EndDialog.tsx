import type { Encounter } from "../../games/registry";
import type { Outcome } from "../../net/types";
import { hasCrews, placingOf } from "../../scene/crews";
import { Button, Dialog } from "../../ui";
import { useGm } from "../table";

export function EndDialog({ encounter, onClose }: { encounter: Encounter; onClose(): void }) {
  const { send } = useGm();
  const podium = placingOf(encounter).podium;
  const several = hasCrews(encounter);
  const end = (result: Outcome["result"]) => () => send({ type: "end_encounter", result });
  const footer = podium ? (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" onClick={end("success")}>
        End it as it stands
      </Button>
    </>
  ) : (
    <>
      <Button variant="danger" onClick={end("failure")}>
        {several ? "The crews fail" : "The crew fails"}
      </Button>
      <Button variant="primary" onClick={end("success")}>
        {several ? "The crews succeed" : "The crew succeeds"}
      </Button>
    </>
  );
  return (
    <Dialog title="End the scene now?" onClose={onClose} footer={footer}>
      <p>
        {podium
          ? `Places decide, as they stand. A crew wins if it is ${podium === 1 ? "first" : `in the first ${podium}`}, has at least 1 success and is not out.`
          : `Say how it ends${several ? " for every crew that is not out. Places stand as they are" : ""}.`}{" "}
        You can edit the outcome afterwards, or undo this.
      </p>
    </Dialog>
  );
}
