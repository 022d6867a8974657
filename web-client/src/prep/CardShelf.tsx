import { Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { kindOf } from "../games/registry";
import { cardsIn, setupTitle } from "../gm/setup/setup";
import { useGm } from "../gm/table";
import type { Card, CardView, LibraryView } from "../net/types";
import { CardText } from "../scene/CardFace";
import { Button, Panel } from "../ui";
import { CardEditor } from "./CardEditor";
import { dependsOn, type Game, KIND_NAMES, type Kind } from "./cards";
import { Fold } from "./Fold";
import { Tile } from "./Tile";
import { useVocabulary } from "./vocabulary";

/** Kinds that the forms only reword. A pack can add to them. */
const REWORD_ONLY: Kind[] = ["rival", "upgrade"];

const quoted = (names: string[]) => names.map((name) => `“${name}”`).join(", ");

function tiesOf({ game, kind, id }: Card, { scenes, ships, cards }: LibraryView): string {
  const setups = scenes.map(({ setup }) => setup).filter((setup) => kindOf(setup) === game);
  const users = [
    ...setups.filter((setup) => cardsIn(setup, kind).includes(id)).map(setupTitle),
    ...ships.filter(({ upgrades }) => kind === "upgrade" && upgrades?.includes(id)).map(({ name }) => name),
  ];
  const dependants = cards
    .filter(({ card }) => kind === "action" && card.game === game && card.id !== id && dependsOn(card, id))
    .map(({ card }) => card.name);
  if (dependants.length > 0) return `An effect of ${quoted(dependants)} is only for it, and will do nothing.`;
  return users.length > 0 ? `It is also taken out of ${quoted(users)}.` : "";
}

function CardShelf({ game, kind }: { game: Game; kind: Kind }) {
  const { library } = useGm().view;
  const vocabulary = useVocabulary(game);
  const [editing, setEditing] = useState<{ card?: Card } | null>(null);
  const own = vocabulary.own.filter(({ card }) => card.kind === kind);
  const builtIn = vocabulary.builtIn.filter(({ card }) => card.kind === kind);
  const untouched = builtIn.filter(({ card }) => !own.some((mine) => mine.card.id === card.id));
  const { one, many } = KIND_NAMES[kind];

  const tile = (card: Card, view: CardView, key?: string) => (
    <Tile
      key={card.id}
      name={card.name}
      libraryKey={key}
      reworded={Boolean(key) && builtIn.some((other) => other.card.id === card.id)}
      ties={tiesOf(card, library)}
      onEdit={() => setEditing({ card })}
    >
      <CardText card={view} />
    </Tile>
  );
  const add = !REWORD_ONLY.includes(kind) && (
    <Button size="small" icon={Plus} onClick={() => setEditing({})}>
      New {one}
    </Button>
  );

  return (
    <Panel title={many} actions={add}>
      {own.length > 0 && (
        <ul class="prep-tiles">{own.map(({ card, view, key }) => tile(card, view, key))}</ul>
      )}
      {own.length + untouched.length === 0 && (
        <p class="muted small">This game has none built in. Write the first.</p>
      )}
      {untouched.length > 0 && (
        <Fold
          title={`${untouched.length} built in, to reword`}
          open={own.length === 0 && kind === "obstacle"}
        >
          <ul class="prep-tiles">{untouched.map(({ card, view }) => tile(card, view))}</ul>
        </Fold>
      )}
      {editing && <CardEditor game={game} kind={kind} card={editing.card} onClose={() => setEditing(null)} />}
    </Panel>
  );
}

/** A shelf for each of a game's kinds of card. */
export function CardShelves({ game, kinds }: { game: Game; kinds: Kind[] }) {
  return kinds.map((kind) => <CardShelf key={kind} game={game} kind={kind} />);
}
