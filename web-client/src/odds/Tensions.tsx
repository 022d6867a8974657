import type { Forecast } from "../net/types";
import { Button, Chips, Notice, percent, words } from "../ui";
import { chanceText } from "./Reading";
import { type Tension, type Tunable, useTuning } from "./useTuning";

const TENSIONS: Tension[] = ["easy", "tense", "desperate"];

interface TensionsProps extends Tunable {
  /** The chart's last word on the set-up as it is, which rests on more games than the search did. */
  settled?: Forecast | null;
}

/** Sets the difficulty from the odds, in one tap. */
export function Tensions({ settled, ...tunable }: TensionsProps) {
  const { search, ask, setAnyway } = useTuning(tunable);
  const { tension, found, isSet, error } = search ?? {};
  const waiting = Boolean(tension && !found && !error);
  return (
    <div class="odds-tensions" aria-busy={waiting}>
      <Chips
        label="Make it"
        options={TENSIONS.map((value) => ({ value, label: words(value) }))}
        value={waiting || (isSet && found?.reached) ? tension : null}
        onPick={(picked) => (waiting && picked === tension) || ask(picked)}
      />
      <div role="status" class="small">
        {waiting && <p class="muted">Trying difficulties against this crew…</p>}
        {error && <Notice tone="bad">The difficulty is unchanged: {error}</Notice>}
        {found && isSet && (
          <p>
            <b>{found.setting}</b> gives this crew {chanceText(settled ?? found.forecast)}.
          </p>
        )}
        {found && !isSet && (
          <Notice tone="warn">
            <p>
              No difficulty makes this scene {tension} ({percent(found.least)} to {percent(found.most)}). The
              nearest is {found.setting}, at {chanceText(found.forecast)}.
            </p>
            {Object.keys({ ...search?.own, ...found.edits }).length > 0 && (
              <Button size="small" onClick={setAnyway}>
                Use {found.setting}
              </Button>
            )}
          </Notice>
        )}
      </div>
    </div>
  );
}
