import { Check, Radar, X } from "lucide-preact";
import type { ObstacleView } from "../../net/protocol";
import { useImage } from "../../scene/art/Drawing";
import { emblemOf } from "../../scene/art/emblems";
import { CardText, rolesOf } from "../../scene/CardFace";
import { useRises } from "../../scene/motion";
import { Tap } from "../../scene/Tap";
import { Name } from "../../ui/Name";
import type { Track } from "./types";

const longestWord = (name: string) => Math.max(...name.split(" ").map((word) => word.length));

function Face({ obstacle: { card, hard, cleared }, turning }: { obstacle: ObstacleView; turning: boolean }) {
  const Emblem = cleared === null ? emblemOf(card) : cleared ? Check : X;
  const [state, tone] =
    cleared === null
      ? [hard ? "Hard obstacle" : "Obstacle", "warn"]
      : cleared
        ? ["Cleared", "good"]
        : ["Failed", "bad"];
  const picture = useImage(card);
  const risk = card.consequences.find((consequence) => consequence.tone === "bad");
  return (
    <Tap
      class={`playing-card tone-${tone} ${turning ? "playing-card-turning" : ""}`}
      title={card.name}
      text={<CardText card={card} />}
    >
      <span class="caption">{state} </span>
      <span class={picture ? "card-emblem card-emblem-pictured" : "card-emblem"}>
        {picture}
        {(!picture || cleared !== null) && <Emblem aria-hidden="true" />}
      </span>
      <span class="card-name figure" style={{ "--letters": longestWord(card.name) }}>
        <Name>{card.name}</Name>{" "}
      </span>
      <span class="card-detail">{rolesOf(card)} </span>
      {risk && !cleared && (
        <span class="card-detail card-risk">
          {risk.when}: {risk.what}
        </span>
      )}
    </Tap>
  );
}

/** Face down until the GM presents the round's obstacle. */
export function ObstacleCard({ track: { obstacle, round, phase } }: { track: Track }) {
  const turns = useRises(obstacle ? round : 0);
  if (obstacle) return <Face key={turns} obstacle={obstacle} turning={turns > 0} />;
  return (
    <div class="playing-card playing-card-back tone-accent">
      <span class="card-emblem">
        <Radar aria-hidden="true" />
      </span>
      <span class="caption">{phase === "roles" ? "Something lies ahead" : "The way is clear"}</span>
    </div>
  );
}
