import { useState } from "preact/hooks";
import { cardForms } from "../games/gm";
import type { Card } from "../net/types";
import { CardFace } from "../scene/CardFace";
import { Notice, Retry, TextField, Toggle } from "../ui";
import { CardExtras } from "./CardExtras";
import { blankCard, type Game, KIND_NAMES, type Kind, slotsOf } from "./cards";
import { sameCard } from "./ids";
import { NameField } from "./NameField";
import { usesTrack } from "./nested";
import { Outcome } from "./Outcome";
import { SaveDialog } from "./SaveDialog";
import { MOST_OWN_CARDS, usePreviews, useSceneDeck } from "./sceneDeck";
import { useVocabulary } from "./vocabulary";

const REACH = {
  own: "It is in this scene only.",
  added: "It joins the scenes in whose set-up you choose it.",
  changed: "A change reaches scenes that start after it. Running and past scenes keep their cards.",
};

interface CardEditorProps {
  game: Game;
  kind: Kind;
  /** A card to change. A built-in one is replaced by the GM's version. */
  card?: Card;
  /** What a new card starts with, in place of the usual for its kind. */
  seed?: Partial<Card>;
  onClose(): void;
  onSaved?(card: Card): void;
}

/** Saves to the library, or within a set-up form to that scene. */
export function CardEditor({ game, kind, card: original, seed, onClose, onSaved }: CardEditorProps) {
  const scene = useSceneDeck();
  const [card, setCard] = useState<Card>(
    original ?? (seed ? { id: "draft", name: "", game, kind, ...seed } : blankCard(game, kind)),
  );
  const [asNew, setAsNew] = useState(!original);
  const [wantsLibrary, setWantsLibrary] = useState(false);
  const { newId, tracks } = useVocabulary(game);
  const { Fields } = cardForms(game);
  const noun = KIND_NAMES[kind].one;

  const finished = {
    ...card,
    id: asNew ? newId(card.name) : card.id,
    name: card.name.trim() || `New ${noun}`,
  };
  const others = (scene?.cards ?? []).filter((other) => !sameCard(other, finished));
  // A new card's id follows its name, and its face must not blink at each letter.
  const previewed = { ...finished, id: asNew ? newId("draft") : card.id };
  const { previewOf, error, reload } = usePreviews({
    cards: [previewed, ...others].slice(0, MOST_OWN_CARDS),
    tracks,
  });
  const preview = previewOf(previewed);
  const tied = tracks.some(({ id }) => usesTrack(card, id));
  const own = scene !== null && (tied || !wantsLibrary);
  const full = others.length >= MOST_OWN_CARDS && `A scene holds ${MOST_OWN_CARDS} cards of its own.`;
  const fields = { card, onChange: setCard };

  function saved() {
    if (own) scene.keep(finished);
    else scene?.shelved(finished);
    onSaved?.(finished);
  }

  return (
    <SaveDialog
      title={original ? `Change this ${noun}` : `New ${noun}`}
      wide
      commands={() => (own ? [] : [{ type: "save_content", cards: [finished] }])}
      problem={own && (full || preview?.problem || false)}
      onSaved={saved}
      onClose={onClose}
    >
      <div class="prep-editor">
        <div class="stack">
          <NameField value={card.name} autofocus onChange={(name) => setCard({ ...card, name })} />
          <TextField
            label="Description"
            rows={2}
            maxLength={500}
            value={card.text ?? ""}
            onChange={(text) => setCard({ ...card, text })}
          />
          <Fields {...fields} />
          {slotsOf(card).map((slot) => (
            <Outcome key={slot} {...fields} slot={slot} words={preview?.effects[slot] ?? []} />
          ))}
          <CardExtras {...fields} />
        </div>
        <div class="prep-preview stack">
          <p class="eyebrow">What the table sees</p>
          <div class="prep-face">{preview && <CardFace card={preview.view} />}</div>
          {tracks.some(({ id, secret }) => secret && usesTrack(card, id)) && (
            <p class="muted small">Only you see what it says of a secret track.</p>
          )}
          <div role="status">
            {error ? (
              <Retry onRetry={reload}>{error}</Retry>
            ) : (
              !own && preview?.problem && <Notice tone="warn">{preview.problem}</Notice>
            )}
          </div>
          {original && (
            <Toggle
              label="Save as a new card"
              hint="The original stays as it is."
              checked={asNew}
              onChange={setAsNew}
            />
          )}
          {scene && (
            <Toggle
              label="Keep it in my library"
              hint={tied && "It uses a track, so it stays with this scene."}
              disabled={tied}
              checked={!own}
              onChange={setWantsLibrary}
            />
          )}
          <p class="muted small">{REACH[own ? "own" : asNew ? "added" : "changed"]}</p>
        </div>
      </div>
    </SaveDialog>
  );
}
