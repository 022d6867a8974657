import { Flag, Plus, Trash2 } from "lucide-preact";
import { replaced } from "../../../gm/lists";
import { enlist } from "../../../gm/setup/opponents";
import { catalogue } from "../../../net/loading";
import type { Rival, StartRace } from "../../../net/types";
import { PictureField } from "../../../pictures/PictureField";
import { Likeness } from "../../../scene/art/Likeness";
import { Button, IconButton, Name, Panel, Stepper, signed, TextField } from "../../../ui";
import { Car } from "../Car";
import "./rivals.css";
import type { PartProps } from "../../../gm/setup/setup";

const MOST = 8;

export function RivalPictures({ setup: { rivals = [] }, onChange }: PartProps<StartRace>) {
  return (
    <div class="gm-rivals">
      {rivals.map((rival, index) => (
        <PictureField
          key={rival.id}
          label={`Picture of ${rival.name}`}
          value={rival.picture}
          onChange={(picture) => onChange({ rivals: replaced(rivals, index, { ...rival, picture }) })}
        />
      ))}
    </div>
  );
}

export function Rivals({ setup: { rivals = [], crews = [] }, onChange }: PartProps<StartRace>) {
  const ready = catalogue()?.race.rivals ?? [];
  const add = (model: Rival) => onChange({ rivals: [...rivals, enlist(model, rivals)] });
  return (
    <Panel class="gm-setup-wide" title={`Rivals: ${rivals.length} of ${MOST}`} icon={Flag} tone="bad">
      <fieldset class="row tight" aria-label="Ready rivals" disabled={rivals.length >= MOST}>
        {ready.map((rival) => (
          <Button key={rival.id} size="small" icon={Plus} onClick={() => add(rival)}>
            <Name>{rival.name}</Name> <span class="gm-detail">{signed(rival.base)}</span>
          </Button>
        ))}
      </fieldset>
      {rivals.length === 0 && (
        <p class="gm-blank">
          Tap a rival to put it on the road, or let{" "}
          {crews.length > 0 ? "the crews have it to themselves" : "the crew race against the street alone"}.
        </p>
      )}
      <div class="gm-rivals">
        {rivals.map((rival, index) => {
          const edit = (edits: Partial<Rival>) =>
            onChange({ rivals: replaced(rivals, index, { ...rival, ...edits }) });
          return (
            <fieldset key={rival.id} class="gm-tile gm-opponent" aria-label={`Rival ${index + 1}`}>
              <span class="gm-opponent-art">
                <Likeness picture={rival.picture} foe>
                  <Car rival={index} />
                </Likeness>
              </span>
              <TextField
                label="Name"
                required
                maxLength={120}
                value={rival.name}
                onChange={(name) => edit({ name })}
              />
              <Stepper label="Base" max={99} value={rival.base} onChange={(base) => edit({ base })} />
              <IconButton
                icon={Trash2}
                label={`Remove ${rival.name}`}
                onClick={() => onChange({ rivals: rivals.filter((other) => other !== rival) })}
              />
            </fieldset>
          );
        })}
      </div>
    </Panel>
  );
}
