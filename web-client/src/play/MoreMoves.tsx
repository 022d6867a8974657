import { Search } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Encounter } from "../games/registry";
import type { Turn } from "../net/types";
import { Button } from "../ui";
import { turnRoute } from "./asked";
import { Finder } from "./Finder";
import { BarredMoves, Moves } from "./Moves";

interface MoreMovesProps {
  encounter: Encounter;
  turn: Turn;
  onDeclared(): void;
}

/** The way to the cards that a turn has no room for. */
export function MoreMoves({ encounter, turn, onDeclared }: MoreMovesProps) {
  const [open, setOpen] = useState(false);
  function declared() {
    setOpen(false);
    onDeclared();
  }
  return (
    <>
      <Button icon={Search} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Find a move ({turn.more} more)
      </Button>
      {open && (
        <Finder title="All moves" route={`${turnRoute(turn.by)}/moves`} onClose={() => setOpen(false)}>
          {({ moves = [] }) => (
            <>
              <Moves encounter={encounter} turn={{ ...turn, moves }} onDeclared={declared} />
              <BarredMoves moves={moves} open />
            </>
          )}
        </Finder>
      )}
    </>
  );
}
