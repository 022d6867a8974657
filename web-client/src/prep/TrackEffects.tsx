import type { Card, EndScene, MoveTrack, Track } from "../net/types";
import { Select, Stepper, words } from "../ui";
import type { Slot } from "./cards";
import { type Preset, preset } from "./presets";
import { useVocabulary } from "./vocabulary";

/** A card of the library may name a track that only some scenes have. */
export function trackChoices(tracks: readonly Track[], current: string | undefined) {
  const choices = tracks.map(({ id, name }) => ({ value: id, label: name }));
  const absent = current && !tracks.some(({ id }) => id === current);
  return absent ? [{ value: current, label: words(current) }, ...choices] : choices;
}

/** Moving each of the scene's tracks, and ending it. */
export function scenePresets(card: Card, slot: Slot, tracks: readonly Track[]): Preset[] {
  const each = tracks.map(({ id, name }) => preset(`${name} +1`, { do: "track", track: id, amount: 1 }));
  const crowded = each.length > 3 || each.some(({ label }) => label.length > 30);
  const moves = crowded ? each.slice(0, 1).map(({ effect }) => preset("Move a track", effect)) : each;
  // These take effect as a scene begins.
  if (card.kind === "effect" || card.kind === "upgrade") return moves;
  const bad = slot === "failure" || slot === "botch" || card.kind === "tactic" || card.kind === "rival";
  return [...moves, preset("End the scene", { do: "end", result: bad ? "failure" : "success" })];
}

export function MoveTrackFields(props: { card: Card; move: MoveTrack; onChange(move: MoveTrack): void }) {
  const { card, move, onChange } = props;
  const choices = trackChoices(useVocabulary(card.game).tracks, move.track);
  return (
    <>
      {choices.length > 1 && (
        <div class="prep-scope">
          <Select
            label="Which track"
            hideLabel
            value={move.track}
            options={choices}
            onChange={(track) => onChange({ ...move, track })}
          />
        </div>
      )}
      <Stepper
        label="By how much"
        hideLabel
        min={-10}
        max={10}
        value={move.amount}
        // Zero would do nothing, so a step from 1 goes on to −1.
        onChange={(amount) => onChange({ ...move, amount: amount || -Math.sign(move.amount) })}
      />
    </>
  );
}

export function EndSceneFields({ end, onChange }: { end: EndScene; onChange(end: EndScene): void }) {
  return (
    <div class="prep-scope">
      <Select<EndScene["result"]>
        label="The crew’s result"
        hideLabel
        value={end.result}
        options={[
          { value: "success", label: "In success" },
          { value: "failure", label: "In failure" },
        ]}
        onChange={(result) => onChange({ ...end, result })}
      />
    </div>
  );
}
