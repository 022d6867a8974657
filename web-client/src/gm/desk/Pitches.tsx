import { WandSparkles } from "lucide-preact";
import { useState } from "preact/hooks";
import { gmParts } from "../../games/gm";
import type { Encounter } from "../../games/registry";
import type { AcceptPitch, PitchOffer, PitchView } from "../../net/types";
import { useAsked } from "../../play/asked";
import { useSettling } from "../../play/settling";
import type { Effect } from "../../prep/cards";
import { Fold } from "../../prep/Fold";
import {
  Button,
  Chips,
  Loading,
  Name,
  Notice,
  Panel,
  percent,
  Retry,
  Select,
  Stepper,
  signed,
} from "../../ui";
import { useGm } from "../table";
import "./pitches.css";

const SKILLS_IN_VIEW = 4;

interface Outcome {
  label: string;
  effects: Effect[];
}

/** What a stunt can bring besides the usual: this game's effects that need nobody picked, and each track's. */
function outcomesOf(encounter: Encounter, slot: "success" | "failure"): Outcome[] {
  const presets = gmParts(encounter.kind).cards?.presets("action", slot) ?? [];
  const plain = presets.filter(
    ({ effect }) => effect.do !== "bar" && !("to" in effect && effect.to === "ally"),
  );
  const moves = Object.entries(encounter.tracks ?? {}).flatMap(([track, { name }]) =>
    [1, 2, -1].map((amount) => ({
      label: `${name} ${signed(amount)}`,
      effect: { do: "track", track, amount } as const,
    })),
  );
  return [...plain, ...moves].map(({ label, effect }) => ({ label, effects: [effect] }));
}

function Pitch({ encounter, pitch, offer }: { encounter: Encounter; pitch: PitchView; offer: PitchOffer }) {
  const { send } = useGm();
  const [picked, pick] = useState(pitch.skill);
  const [dc, setDc] = useState<number | null>(null);
  const [chosen, setChosen] = useState<{ success?: string; failure?: string }>({});
  const settling = useSettling(pitch.by);
  const { difficulty } = encounter.dice;
  const { cards } = gmParts(encounter.kind);

  const open = offer.skills.filter(({ barred }) => !barred);
  const skill = open.find(({ id }) => id === picked) ?? open[0];
  const suggested = offer.skills.find(({ id }) => id === pitch.skill);
  const wanted = [...new Set([suggested, skill, ...open])].filter(Boolean).slice(0, SKILLS_IN_VIEW);
  const inView = offer.skills.filter((each) => wanted.includes(each));

  const [gains, costs] = [outcomesOf(encounter, "success"), outcomesOf(encounter, "failure")];
  const success = gains.find(({ label }) => label === chosen.success);
  const failure = costs.find(({ label }) => label === chosen.failure);
  const accept = (command: AcceptPitch) =>
    send({ ...command, success: success?.effects ?? null, failure: failure?.effects ?? [] });
  const labels = (outcomes: Outcome[]) => outcomes.map(({ label }) => ({ value: label, label }));

  return (
    <Panel
      class={`gm-pitch ${settling}`}
      title={<Name clip>{`${pitch.name} pitches a stunt`}</Name>}
      icon={WandSparkles}
      tone="special"
      actions={
        <Button
          size="small"
          variant="quiet"
          onClick={() => send({ type: "drop_pitch", character: pitch.by })}
        >
          Turn down
        </Button>
      }
    >
      <q class="gm-pitch-text" dir="auto">
        {pitch.text}
      </q>
      {offer.barred && <Notice tone="warn">{offer.barred}</Notice>}
      {skill && (
        <>
          <Chips
            label="Skill"
            hideLabel
            options={inView.map(({ id, name, bonus, barred }) => ({
              value: id,
              label: name,
              detail: bonus == null ? null : signed(bonus),
              barred,
            }))}
            value={skill.id}
            onPick={pick}
          />
          <fieldset class="gm-pitch-rulings">
            <legend class="eyebrow">
              Accept{cards && `: ${success?.label ?? "1 success"}`}
              {failure && `, or ${failure.label}`}
            </legend>
            {skill.rulings?.map((ruling) => (
              <Button key={ruling.name} onClick={() => accept(ruling.command)}>
                {ruling.name}{" "}
                <span class="small">
                  {difficulty} {ruling.dc} · {percent(ruling.chance)}
                </span>
              </Button>
            ))}
          </fieldset>
          <Fold title={cards ? `Another skill, ${difficulty} or outcome` : `Another skill or ${difficulty}`}>
            {open.length > inView.length && (
              <Select
                label="Any skill"
                options={open.map(({ id, name, bonus }) => ({
                  value: id,
                  label: `${name} ${signed(bonus ?? 0)}`,
                }))}
                value={skill.id}
                onChange={pick}
              />
            )}
            {cards && (
              <div class="columns">
                <Select
                  label="On a success"
                  options={labels(gains)}
                  value={chosen.success}
                  onChange={(label) => setChosen({ ...chosen, success: label })}
                />
                <Select<string | undefined>
                  label="On a failure"
                  options={[{ value: undefined, label: "Nothing" }, ...labels(costs)]}
                  value={chosen.failure}
                  onChange={(label) => setChosen({ ...chosen, failure: label })}
                />
              </div>
            )}
            <form
              class="columns gm-pitch-own"
              onSubmit={(event) => {
                event.preventDefault();
                void accept({ type: "accept_pitch", character: pitch.by, skill: skill.id, dc });
              }}
            >
              <Stepper
                label={`Your own ${difficulty}`}
                min={1}
                max={99}
                placeholder={`${encounter.dc ?? skill.rulings?.at(-1)?.dc}`}
                value={dc}
                onChange={setDc}
                onClear={() => setDc(null)}
              />
              <Button type="submit" variant="primary" disabled={dc === null}>
                Accept
              </Button>
            </form>
          </Fold>
        </>
      )}
    </Panel>
  );
}

/** One of so many that its offer came in brief. */
function AskedPitch({ encounter, pitch }: { encounter: Encounter; pitch: PitchView }) {
  const { data, error, reload } = useAsked<PitchOffer>(`pitches/${encodeURIComponent(pitch.by)}`);
  return (
    <>
      {error && <Retry onRetry={reload}>{error}</Retry>}
      {data ? <Pitch encounter={encounter} pitch={pitch} offer={data} /> : !error && <Loading />}
    </>
  );
}

/** The stunt that has waited longest for her ruling, which is a skill and a difficulty, and a way to the others. */
export function Pitches({ encounter }: { encounter: Encounter }) {
  const { gm } = useGm();
  const [chosen, choose] = useState<string>();
  const { pitches = [] } = encounter;
  const pitch = pitches.find(({ by }) => by === chosen) ?? pitches[0];
  const offer = gm.pitches?.find(({ by }) => by === pitch?.by);
  if (!pitch || !offer) return null;
  const Ruling = offer.brief ? AskedPitch : Pitch;
  const pitchers = pitches.map(({ by, name }) => ({ value: by, label: <Name clip>{name}</Name> }));
  return (
    <>
      {pitches.length > 1 && (
        <Chips label={`${pitches.length} stunts wait`} options={pitchers} value={pitch.by} onPick={choose} />
      )}
      <Ruling key={`${pitch.by} ${pitch.text}`} encounter={encounter} pitch={pitch} offer={offer} />
    </>
  );
}
