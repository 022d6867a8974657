import { Flag } from "lucide-preact";
import { useState } from "preact/hooks";
import { Step } from "../../../gm/desk/Step";
import { useGm } from "../../../gm/table";
import type { EndRoundOffer } from "../../../net/types";
import { Button, Dialog, Names } from "../../../ui";

export function EndRoundStep({ offer: { waiting, barred } }: { offer: EndRoundOffer }) {
  const { send } = useGm();
  const [asking, setAsking] = useState(false);
  if (barred) return null;
  const end = () => send({ type: "end_round" });
  const ready = waiting.length === 0;
  const footer = (
    <>
      <Button onClick={() => setAsking(false)}>Keep waiting</Button>
      <Button variant="primary" autofocus onClick={end}>
        {ready ? "End the round" : "End it anyway"}
      </Button>
    </>
  );
  return (
    <>
      <Step icon={Flag} due={ready} onPress={() => (ready ? end() : setAsking(true))}>
        End the round
      </Step>
      {asking && (
        <Dialog title="End the round?" onClose={() => setAsking(false)} footer={footer}>
          {ready ? (
            <p>Everyone has acted now.</p>
          ) : (
            <p>
              Yet to act, and about to lose the chance: <Names names={waiting} />.
            </p>
          )}
        </Dialog>
      )}
    </>
  );
}
