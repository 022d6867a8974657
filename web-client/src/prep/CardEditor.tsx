import { useState } from "preact/hooks";
import { cardForms } from "../games/gm";
import { useTable } from "../net/context";
import { useLoad } from "../net/loading";
import type { Card, CardPreview } from "../net/types";
import { CardFace } from "../scene/CardFace";
import { Notice, Retry, TextField, Toggle } from "../ui";
import { blankCard, type Game, KIND_NAMES, type Kind, slotsOf } from "./cards";
import { NameField } from "./NameField";
import { Outcome } from "./Outcome";
import { SaveDialog } from "./SaveDialog";
import { useVocabulary } from "./vocabulary";

interface CardEditorProps {
  game: Game;
  kind: Kind;
  /** A card to change. A built-in one is replaced, at this table, by the GM's version. */
  card?: Card;
  onClose(): void;
  onSaved?(card: Card): void;
}

export function CardEditor({ game, kind, card: original, onClose, onSaved }: CardEditorProps) {
  const table = useTable();
  const [card, setCard] = useState(original ?? blankCard(game, kind));
  const [asNew, setAsNew] = useState(!original);
  const { newId } = useVocabulary(game);
  const { Fields } = cardForms(game);
  const noun = KIND_NAMES[kind].one;

  const finished = {
    ...card,
    id: asNew ? newId(card.name) : card.id,
    name: card.name.trim() || `New ${noun}`,
  };
  const preview = useLoad(
    (signal) => table.request<CardPreview>("cards/preview", { json: finished, signal }),
    [JSON.stringify(finished)],
  );
  const problem = preview.data?.problem;
  const fields = { card, onChange: setCard };

  return (
    <SaveDialog
      title={original ? `Change this ${noun}` : `New ${noun}`}
      wide
      commands={() => [{ type: "save_content", cards: [finished] }]}
      onSaved={() => onSaved?.(finished)}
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
            <Outcome key={slot} {...fields} slot={slot} words={preview.data?.effects[slot] ?? []} />
          ))}
        </div>
        <div class="prep-preview stack">
          <p class="eyebrow">What the table sees</p>
          <div class="prep-face">{preview.data && <CardFace card={preview.data.view} />}</div>
          <div role="status">
            {preview.error ? (
              <Retry onRetry={preview.reload}>{preview.error}</Retry>
            ) : (
              problem && <Notice tone="warn">{problem}</Notice>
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
          <p class="muted small">
            A change reaches scenes that start after it. Running and past scenes keep their cards.
          </p>
        </div>
      </div>
    </SaveDialog>
  );
}
