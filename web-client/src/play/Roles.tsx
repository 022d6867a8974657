import { Check, Repeat } from "lucide-preact";
import type { Encounter } from "../games/registry";
import { roleMark } from "../games/scene";
import { useTable, useView } from "../net/context";
import type { RoleOffer } from "../net/types";
import { Button, Emblem, Explain, Name } from "../ui";
import "./roles.css";

/** The role that a character holds, between rounds. */
export function Station({ offer, onChange }: { offer: RoleOffer; onChange(): void }) {
  return (
    <section class="play-station" aria-label="Your role">
      <Emblem icon={roleMark(useView().encounter, offer.role)} />
      <p class="grow">
        <b class="play-option-name figure">{offer.name}</b> <span class="play-option-text">{offer.text}</span>
      </p>
      <Button size="small" icon={Repeat} data-first aria-label="Change role" onClick={onChange}>
        Change
      </Button>
    </section>
  );
}

interface RolesProps {
  encounter: Encounter;
  by: string;
  roles: RoleOffer[];
  onKeep?(): void;
}

/** The roles that a character can take. Tapping the one they hold calls `onKeep`, or without that gives it up. */
export function Roles({ encounter, by, roles, onKeep }: RolesProps) {
  const table = useTable();
  const { characters } = useView();
  const seats = Object.entries(encounter.roles).filter(([id]) =>
    encounter.crew.some((mate) => mate.id === id),
  );
  const mine = seats.find(([id]) => id === by)?.[1];

  function take({ role, command }: RoleOffer) {
    if (role === mine && onKeep) onKeep();
    else if (role === mine) void table.send({ type: "take_role", character: by, role: null });
    else void table.send(command);
  }

  const guide = (
    <dl class="stack small">
      {roles.map(({ role, name, text, best }) => (
        <div key={role}>
          <dt class="figure toned tone-accent">{name}</dt>
          <dd>
            {text} <span class="muted">{best}</span>
          </dd>
        </div>
      ))}
    </dl>
  );

  return (
    <fieldset class="play-roles" aria-label="Roles">
      {roles.map((offer) => {
        const { role, name, best, swap_with } = offer;
        const Mark = roleMark(encounter, role);
        const others = seats
          .filter(([id, held]) => held === role && id !== by)
          .map(([id]) => characters[id]?.label);
        return (
          <button
            key={role}
            type="button"
            data-first
            aria-pressed={role === mine}
            onClick={() => take(offer)}
          >
            <span class="play-option-name figure">
              <Mark size={15} aria-hidden="true" />
              {name} {role === mine && <Check size={14} aria-hidden="true" />}
            </span>{" "}
            <span class="play-option-text">{best}</span>{" "}
            {others.length > 0 && (
              <span class="play-role-holder">
                {swap_with ? "Swap:" : "With"} <Name clip>{others.join(", ")}</Name>
              </span>
            )}
          </button>
        );
      })}
      <Explain title="What each role does" class="play-roles-guide" text={guide}>
        What does each role do?
      </Explain>
    </fieldset>
  );
}
