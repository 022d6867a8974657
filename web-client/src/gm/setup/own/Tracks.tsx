import { Plus, Trash2 } from "lucide-preact";
import { kindOf } from "../../../games/registry";
import { setupParts } from "../../../games/setup";
import type { Card, Track } from "../../../net/types";
import { CardEditor } from "../../../prep/CardEditor";
import { NameField } from "../../../prep/NameField";
import { movesTrack, usesTrack } from "../../../prep/nested";
import { MOST_OWN_CARDS } from "../../../prep/sceneDeck";
import { useVocabulary } from "../../../prep/vocabulary";
import { IconButton, Name, Names, Select, Stepper, Toggle, toast } from "../../../ui";
import { Confirm } from "../../controls/Confirm";
import { Opener } from "../../controls/Key";
import { useGm } from "../../table";
import type { Draft } from "../draft";
import {
  goalProblem,
  MOST_TRACKS,
  sparing,
  TRACK_PRESETS,
  type TrackPreset,
  withoutTrack,
  withPreset,
  withTrack,
} from "./ownTracks";

const ENDS: { value: Track["ends"]; label: string }[] = [
  { value: null, label: "Play on" },
  { value: "success", label: "Crew wins" },
  { value: "failure", label: "Crew loses" },
];

const namesOf = (cards: Card[]) => cards.map(({ name }) => name);

interface TrackProps {
  draft: Draft;
  track: Track;
}

function RemoveTrack({ draft: { setup, change }, track }: TrackProps) {
  const { movers } = setupParts(setup);
  const users = [...(setup.cards ?? []), ...(movers?.asCards(setup) ?? [])].filter((card) =>
    usesTrack(card, track.id),
  );
  const ending = setup.story?.endings?.some(({ by }) => by === track.id);
  const remove = () =>
    change({ ...withoutTrack(setup, track.id), ...movers?.keeping(setup, sparing(track.id)) });
  const label = `Delete ${track.name}`;
  if (users.length === 0 && !ending) return <IconButton icon={Trash2} label={label} onClick={remove} />;
  return (
    <Confirm
      icon={Trash2}
      label={label}
      question={
        <>
          Delete <Name>{track.name}</Name>?
        </>
      }
      consequence={
        <>
          {users.length > 0 && (
            <>
              It is also taken out of <Names names={namesOf(users)} />.{" "}
            </>
          )}
          {ending && "Its ending stays, for you to move or delete."}
        </>
      }
      verb="Delete the track"
      onConfirm={remove}
    />
  );
}

function Movers({ draft: { setup, deck }, track }: TrackProps) {
  const movers = deck.filter((card) => movesTrack(card, track.id));
  const game = kindOf(setup);
  const { movers: { noun = "card" } = {}, ownKinds } = setupParts(setup);
  const move = [{ do: "track" as const, track: track.id, amount: 1 }];
  const seed = track.ends === "failure" ? { failure: move } : { success: move };
  return (
    <>
      <p class="muted small grow">
        {movers.length > 0 ? (
          <>
            Moved by <Names names={namesOf(movers)} />.
          </>
        ) : (
          `No ${noun} moves it${track.per_round ? "" : " yet. You can also set it by hand in play"}.`
        )}
      </p>
      {ownKinds.includes("action") && (
        <Opener
          size="small"
          variant="quiet"
          icon={Plus}
          opens={(close) => <CardEditor game={game} kind="action" seed={seed} onClose={close} />}
        >
          An action that moves it
        </Opener>
      )}
    </>
  );
}

function TrackFields({ draft, track, number }: TrackProps & { number: number }) {
  const edit = (edits: Partial<Track>) => draft.change(withTrack(draft.setup, { ...track, ...edits }));
  const start = track.start ?? 0;
  return (
    <fieldset class="gm-tile stack tight" aria-label={`Track ${number}`}>
      <div class="gm-own-track prep-fields">
        <NameField value={track.name} onChange={(name) => edit({ name })} />
        <Stepper label="Starts at" min={0} value={start} onChange={(value) => edit({ start: value })} />
        <Stepper
          label="Each round"
          min={-10}
          max={10}
          value={track.per_round ?? 0}
          onChange={(per_round) => edit({ per_round })}
        />
        <Stepper
          label="Goal"
          placeholder="None"
          min={1}
          error={goalProblem(track)}
          value={track.goal ?? null}
          onChange={(goal) => edit({ goal })}
          onClear={() => edit({ goal: null })}
        />
        <div class="gm-own-ends">
          <Select
            label="At the goal"
            value={track.ends ?? null}
            options={ENDS}
            onChange={(ends) => edit({ ends, goal: track.goal ?? (ends && Math.min(start + 3, 999)) })}
          />
        </div>
      </div>
      <div class="gm-own-track-foot row">
        <Toggle label="Secret" checked={track.secret ?? false} onChange={(secret) => edit({ secret })} />
        <Movers draft={draft} track={track} />
        <RemoveTrack draft={draft} track={track} />
      </div>
    </fieldset>
  );
}

export function Tracks({ draft }: { draft: Draft }) {
  const { setup, change } = draft;
  const { tracks = [] } = setup;
  const { taken } = useVocabulary(kindOf(setup));
  const { characters } = useGm().view;
  const { movers } = setupParts(setup);

  function add(preset: TrackPreset) {
    const moving = movers?.asCards(setup).map(({ id }) => id) ?? [];
    const edits = withPreset(setup, preset, [...taken, ...moving, ...Object.keys(characters)]);
    if (edits.cards.length <= MOST_OWN_CARDS) change(edits);
    else toast(`It comes with cards, and a scene holds ${MOST_OWN_CARDS} of its own.`, "bad");
  }

  return (
    <>
      <p class="muted small">
        A track is a count that {movers?.noun ?? "card"}s move, and that can end the scene. A scene has up to{" "}
        {MOST_TRACKS}. Only you see a secret one. {movers?.hint}
      </p>
      {tracks.map((track, index) => (
        <TrackFields key={track.id} draft={draft} track={track} number={index + 1} />
      ))}
      {tracks.length < MOST_TRACKS && (
        <fieldset class="gm-cards" aria-label="Add a track">
          {[...(setupParts(setup).trackPresets ?? []), ...TRACK_PRESETS].map((preset) => (
            <button key={preset.label} type="button" class="gm-card" onClick={() => add(preset)}>
              <span class="gm-card-name figure">
                <Plus size={16} aria-hidden="true" />
                {preset.label}
              </span>{" "}
              <span class="gm-gist muted">{preset.gist}</span>
            </button>
          ))}
        </fieldset>
      )}
    </>
  );
}
