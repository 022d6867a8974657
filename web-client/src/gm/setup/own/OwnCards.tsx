import { Pencil, Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { kindOf, type Setup } from "../../../games/registry";
import { setupParts } from "../../../games/setup";
import type { Card } from "../../../net/types";
import { CardEditor } from "../../../prep/CardEditor";
import { dependsOn, KIND_NAMES, type Kind } from "../../../prep/cards";
import { MOST_OWN_CARDS } from "../../../prep/sceneDeck";
import { CardText } from "../../../scene/CardFace";
import { Badge, Button, IconButton, Name, Notice, Retry, words } from "../../../ui";
import { Confirm } from "../../controls/Confirm";
import type { Draft } from "../draft";
import { cardsIn } from "../setup";

/** What else deleting it changes. `covers` says that a built-in or library card lies under it. */
function tiesOf(card: Card, setup: Setup, covers: boolean): string {
  if (covers) return "Your version is deleted, and the scene has the original again.";
  const dependants = (setup.cards ?? []).filter((other) => other !== card && dependsOn(other, card.id));
  return [
    "It is in this scene only, so it is gone for good.",
    card.kind === "obstacle" && cardsIn(setup, card.kind).includes(card.id) && "Its round is left to chance.",
    setup.story?.endings?.some(({ by }) => by === card.id) && "Its ending stays, for you to move or delete.",
    ...dependants.map(({ name }) => `An effect of “${name}” is only for it, and will do nothing.`),
  ]
    .filter(Boolean)
    .join(" ");
}

function OwnCard({ draft, card, onEdit }: { draft: Draft; card: Card; onEdit(): void }) {
  const { setup, change, previews, covers } = draft;
  const preview = previews.previewOf(card);
  return (
    <li class="prep-tile" data-own="true">
      <div class="prep-tile-head">
        <h4 class="grow">
          <Name>{card.name}</Name> <Badge>{words(KIND_NAMES[card.kind].one)}</Badge>
        </h4>
        <IconButton icon={Pencil} label={`Edit ${card.name}`} onClick={onEdit} />
        <Confirm
          icon={Trash2}
          label={`Delete ${card.name}`}
          question={
            <>
              Delete <Name>{card.name}</Name>?
            </>
          }
          consequence={tiesOf(card, setup, covers(card))}
          verb="Delete the card"
          onConfirm={() => change({ cards: setup.cards?.filter((other) => other !== card) })}
        />
      </div>
      {preview && <CardText card={preview.view} />}
      {preview?.problem && <Notice tone="bad">{preview.problem}</Notice>}
    </li>
  );
}

export function OwnCards({ draft }: { draft: Draft }) {
  const { setup, change, previews } = draft;
  const { cards = [], effects = [] } = setup;
  const [editing, setEditing] = useState<{ kind: Kind; card?: Card } | null>(null);

  /** An environmental effect is in play only while it is ticked. */
  function tick({ kind, id }: Card) {
    if (kind === "effect" && !editing?.card) change({ effects: [...effects, id] });
  }

  return (
    <>
      <h3>This scene’s own</h3>
      {cards.length > 0 && (
        <ul class="prep-tiles" aria-label="This scene’s own cards">
          {cards.map((card) => (
            <OwnCard
              key={`${card.kind} ${card.id}`}
              draft={draft}
              card={card}
              onEdit={() => setEditing({ kind: card.kind, card })}
            />
          ))}
        </ul>
      )}
      {previews.error && <Retry onRetry={previews.reload}>{previews.error}</Retry>}
      <fieldset class="row tight" aria-label="Add a card" disabled={cards.length >= MOST_OWN_CARDS}>
        {setupParts(setup).ownKinds.map((kind) => (
          <Button key={kind} size="small" icon={Plus} onClick={() => setEditing({ kind })}>
            New {KIND_NAMES[kind].one}
          </Button>
        ))}
      </fieldset>
      {editing && (
        <CardEditor game={kindOf(setup)} {...editing} onSaved={tick} onClose={() => setEditing(null)} />
      )}
    </>
  );
}
