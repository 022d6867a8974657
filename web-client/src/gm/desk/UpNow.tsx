import { playParts } from "../../games/play";
import type { Encounter } from "../../games/registry";
import type { Turn } from "../../net/types";
import { chanceTone, Gauge, sumLine } from "../../play/Odds";
import { Name, percent, signed } from "../../ui";
import { CardGist } from "../controls/PickCard";

function Options({ turn, crowded }: { turn: Turn; crowded: boolean }) {
  const { moves = [], more = 0, active, resolve, assist } = turn;
  const open = moves.filter(({ barred }) => !barred);
  if (assist) {
    return (
      <span class="gm-up-options">
        <span>
          May assist <Name>{assist.name}</Name>, for {signed(assist.bonus)}
        </span>
      </span>
    );
  }
  // Five actions for each of the crew would bury the rolls that are about to be made.
  if ((crowded && open.length > 0) || (active && more > 0))
    return <span class="gm-up-options">Choosing an action</span>;
  return (
    <span class="gm-up-options">
      {open.map(({ card, odds }) => (
        <span key={card.id}>
          <Name>{card.name}</Name>{" "}
          {odds?.chance != null && (
            <b class={`figure toned tone-${chanceTone(odds.chance)}`}>{percent(odds.chance)}</b>
          )}{" "}
        </span>
      ))}
      {resolve && !resolve.barred && <span>May spend Resolve on {resolve.card}</span>}
    </span>
  );
}

/** What everyone who is up could do or is about to roll, so that she can narrate it. A tap takes the turn. */
export function UpNow({
  encounter,
  turns,
  onActor,
}: {
  encounter: Encounter;
  turns: Turn[];
  onActor(by: string): void;
}) {
  const { actsTogether, OwnTurn } = playParts(encounter.kind);
  return (
    <ul class="stack tight" aria-label="Up now">
      {turns.map((turn) => {
        const { by, name, pending } = turn;
        return (
          <li key={by}>
            <button type="button" class="gm-card gm-up" onClick={() => onActor(by)}>
              <span class="grow">
                <span class="gm-card-name figure">
                  <Name clip>{name}</Name>
                </span>{" "}
                {pending ? (
                  <>
                    <span class="toned tone-warn small">
                      <Name>{pending.card.name}</Name>
                      {pending.odds && `: ${sumLine(pending.odds, encounter.dice)}`}{" "}
                    </span>
                    {pending.command?.note && (
                      <q class="gm-up-said small" dir="auto">
                        {pending.command.note}
                      </q>
                    )}
                    <CardGist
                      card={{
                        ...pending.card,
                        roles: [],
                        consequences: pending.card.consequences.filter(({ bought }) => !bought),
                      }}
                    />
                  </>
                ) : (
                  <Options turn={turn} crowded={actsTogether && !OwnTurn} />
                )}
              </span>
              {pending?.odds && <Gauge odds={pending.odds} />}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
