import { useState } from "preact/hooks";
import { gmParts } from "../../games/gm";
import type { Encounter } from "../../games/registry";
import { nameOf } from "../../games/scene";
import type { Command, CounterOffer } from "../../net/types";
import { type Crew, crewById, crewOfMember, crewsOf } from "../../scene/crews";
import { Chips, Name, Names, Notice, Stepper, TextField, Toggle, words } from "../../ui";
import { FormDialog } from "../controls/FormDialog";
import { useGm } from "../table";
import { CrewName } from "./crews/CrewName";

interface CorrectProps {
  encounter: Encounter;
  /** A status to have ticked already. */
  status?: number;
  /** The one of several crews to open at. */
  crew?: Crew;
  onClose(): void;
}

const keyOf = ({ owner, counter }: CounterOffer) => `${owner}:${counter}`;

export function CorrectDialog({ encounter, status, crew, onClose }: CorrectProps) {
  const { view, gm, send } = useGm();
  const { counterNames, mayEndScene } = gmParts(encounter.kind);
  const [edits, setEdits] = useState<Record<string, { from: number; to: number }>>({});
  const [cleared, setCleared] = useState<Record<number, boolean>>(
    status === undefined ? {} : { [status]: true },
  );
  const [reason, setReason] = useState("");

  const crews = crewsOf(encounter);
  /** With several crews the form has a page for each, and one for whatever is no crew's. */
  const pageOf = (owner: string) =>
    (crewById(encounter, owner) ?? crewOfMember(encounter, owner))?.id ?? null;
  const [page, setPage] = useState(() => {
    const ticked = encounter.statuses.find(({ id }) => id === status);
    return ticked ? pageOf(ticked.holder) : ((crew ?? crews[0])?.id ?? null);
  });

  const counters = gm.counters ?? [];
  const typed = (offer: CounterOffer) => edits[keyOf(offer)]?.to ?? offer.value;
  function edit(offer: CounterOffer, to: number) {
    const from = edits[keyOf(offer)]?.from ?? offer.value;
    setEdits({ ...edits, [keyOf(offer)]: { from, to } });
  }

  const tracks = new Map(Object.entries(encounter.tracks ?? {}));
  const ownerName = (owner: string) =>
    owner === "vehicle"
      ? encounter.craft
      : (crewById(encounter, owner)?.craft ?? tracks.get(owner)?.name ?? nameOf(view, owner));
  const ended = encounter.statuses.filter(({ id }) => cleared[id]);
  // Nothing can be corrected once the scene is over, so whatever may end it goes last.
  const rank = (offer: CounterOffer) =>
    Number(Boolean(tracks.get(offer.owner)?.ends) || mayEndScene(offer, typed(offer)));
  const changed = counters.filter((offer) => typed(offer) !== offer.value).sort((a, b) => rank(a) - rank(b));

  async function apply(sendAsOpened: (command: Command) => Promise<boolean>) {
    function correct(offer: CounterOffer) {
      const { owner, counter, value } = offer;
      // The form follows the table, so only a number that has moved since she began to edit it is news.
      const post = edits[keyOf(offer)]?.from === value ? send : sendAsOpened;
      return post({ type: "correct", owner, counter, value: typed(offer), reason });
    }
    const clearing = ended.map(({ id }) => send({ type: "clear_status", status: id, reason }));
    const answers = await Promise.all([...clearing, ...changed.filter((offer) => !rank(offer)).map(correct)]);
    // One at a time, since an earlier one may have moved the number that the next one sets.
    for (const offer of changed.filter(rank)) answers.push(await correct(offer));
    return answers.every(Boolean);
  }

  const statuses = encounter.statuses.filter(({ holder }) => pageOf(holder) === page);
  const shown = counters.filter(({ owner }) => pageOf(owner) === page);
  const pagesOf = (holders: { holder: string }[], offers: CounterOffer[]) =>
    [...holders.map(({ holder }) => holder), ...offers.map(({ owner }) => owner)].map(pageOf);
  const pages = [
    ...crews.map((each) => ({ value: each.id, label: <CrewName crew={each} /> })),
    ...(pagesOf(encounter.statuses, counters).includes(null) ? [{ value: null, label: "The rest" }] : []),
  ].map((each) => ({ ...each, detail: pagesOf(ended, changed).includes(each.value) ? "edited" : null }));
  const knockouts = crews.filter(({ id }) =>
    changed.some((offer) => offer.owner === id && mayEndScene(offer, typed(offer))),
  );
  const isLast = crews.every((each) => each.phase === "out" || knockouts.includes(each));

  const reasonField = (
    <TextField
      label="Reason"
      hideLabel
      placeholder="Why? All can read it"
      maxLength={500}
      value={reason}
      onChange={setReason}
    />
  );
  return (
    <FormDialog
      title="Correct the scene"
      verb="Apply"
      wide={counters.length > 3}
      aside={reasonField}
      disabled={ended.length + changed.length === 0}
      onSubmit={apply}
      onClose={onClose}
    >
      {crews.length > 0 && (
        <div class="gm-correct-pages">
          <Chips<string | null> label="Whose" hideLabel options={pages} value={page} onPick={setPage} />
        </div>
      )}
      {crewById(encounter, page)?.phase === "out" && (
        <p class="muted small">This crew is out. Mend its craft, and it is back in next round.</p>
      )}
      {statuses.length > 0 && (
        <fieldset class="gm-group">
          <legend class="figure">Statuses to clear</legend>
          <div class="columns gm-toggles">
            {statuses.map(({ id, source, holder, text }) => (
              <Toggle
                key={id}
                label={<Name>{holder.startsWith(":") ? source : `${source}, on ${ownerName(holder)}`}</Name>}
                hint={text}
                checked={cleared[id] ?? false}
                onChange={(on) => setCleared({ ...cleared, [id]: on })}
              />
            ))}
          </div>
        </fieldset>
      )}
      <div class="gm-counters">
        {[...new Set(shown.map(({ owner }) => owner))].map((owner) => (
          <fieldset key={owner} class="gm-group">
            <legend class="figure">
              <Name clip>{ownerName(owner)}</Name>
            </legend>
            <div class="row">
              {counters
                .filter((offer) => offer.owner === owner)
                .map((offer) => (
                  <Stepper
                    key={offer.counter}
                    label={(!tracks.has(owner) && counterNames[offer.counter]) || words(offer.counter)}
                    min={offer.least}
                    max={offer.most}
                    value={typed(offer)}
                    hint={typed(offer) === offer.value ? "\u00a0" : `Was ${offer.value}`}
                    onChange={(value) => edit(offer, value)}
                  />
                ))}
            </div>
          </fieldset>
        ))}
      </div>
      {knockouts.length > 0 && (
        <Notice tone="warn">
          This puts <Names names={knockouts.map(({ craft }) => craft)} /> out
          {isLast ? ", and with no crew left the scene ends." : ". The others go on."}
        </Notice>
      )}
    </FormDialog>
  );
}
