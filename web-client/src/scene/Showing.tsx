import { Presentation } from "lucide-preact";
import { useTable } from "../net/context";
import type { ShowingView } from "../net/protocol";
import { stored } from "../net/stored";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Name } from "../ui/Name";
import { PassageBody } from "./Passage";

/** The table and the seq of what this tab closed last, so that a reload does not open it again. */
const closed = stored("closed-showing", "", "sessionStorage");

/** Whether what the GM shows is open on this screen. Whatever she shows next opens by itself. */
export function useShowingOpen(showing: ShowingView | null | undefined) {
  const mark = `${useTable().table} ${showing?.seq}`;
  const setOpen = (open: boolean) => {
    closed.value = open ? "" : mark;
  };
  return [Boolean(showing) && closed.value !== mark, setOpen] as const;
}

export function titleOfShowing({ title }: ShowingView): string {
  return title ?? "From the GM";
}

/** What the GM shows the table, on someone's own screen. Once closed, it leaves a button that opens it again. */
export function Showing({ showing }: { showing: ShowingView | null | undefined }) {
  const [open, setOpen] = useShowingOpen(showing);
  if (!showing) return null;
  const title = titleOfShowing(showing);
  return (
    <>
      <Button class="shown-again" icon={Presentation} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Name clip>{title}</Name>
      </Button>
      {open && (
        <Dialog
          key={showing.seq}
          title={<Name>{title}</Name>}
          wide={Boolean(showing.picture)}
          onClose={() => setOpen(false)}
          footer={
            <Button variant="primary" onClick={() => setOpen(false)}>
              Back to the game
            </Button>
          }
        >
          <PassageBody passage={showing} />
        </Dialog>
      )}
    </>
  );
}
