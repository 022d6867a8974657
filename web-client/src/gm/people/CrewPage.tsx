import { DoorOpen, Smartphone, Users } from "lucide-preact";
import { ConditionPanel, LedgerPanel } from "../../campaign/CampaignPanels";
import { ShipShelf } from "../../prep/CraftShelves";
import { Name, Panel } from "../../ui";
import { Rename } from "../controls/Rename";
import { DeleteTable } from "../DeleteTable";
import { useGm } from "../table";
import { AddCharacters, Characters } from "./Characters";
import { DoorControls } from "./InviteDialog";
import { Players } from "./Players";
import { Restore } from "./Restore";

export function CrewPage() {
  const { view, send } = useGm();
  const actions = (
    <>
      <Restore />
      <AddCharacters />
    </>
  );
  return (
    <div class="gm-page gm-split">
      <div class="stack">
        <Panel title="Characters" icon={Users} actions={actions}>
          <Characters />
        </Panel>
        <ConditionPanel />
        <ShipShelf />
      </div>
      <div class="stack">
        <Panel title="Players" icon={Smartphone}>
          <Players />
        </Panel>
        <LedgerPanel />
        <Panel title="The table" icon={DoorOpen}>
          <div class="gm-tile-head">
            <p class="figure grow">
              <Name>{view.name}</Name>
            </p>
            <Rename
              label="Rename the table"
              name={view.name}
              onRename={(name) => send({ type: "rename_table", name })}
            />
          </div>
          <DoorControls />
          <DeleteTable />
        </Panel>
      </div>
    </div>
  );
}
