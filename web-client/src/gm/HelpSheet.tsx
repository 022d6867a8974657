import { href } from "../app/router";
import { Briefing } from "../games/Briefing";
import { coverOf } from "../games/cover";
import { gmParts } from "../games/gm";
import { FIRST_GAME } from "../games/registry";
import { HostLink } from "../host/HostLink";
import { hasCrews } from "../scene/crews";
import { Dialog, Toggle } from "../ui";
import { CREW_SHORTCUTS, SHORTCUTS, shortcutsOn } from "./controls/shortcuts";
import { useGm } from "./table";

export function HelpSheet({ onClose }: { onClose(): void }) {
  const { encounter } = useGm().view;
  const game = encounter?.kind ?? FIRST_GAME;
  const several = hasCrews(encounter);
  const shortcuts = { ...SHORTCUTS, ...gmParts(game).shortcuts, ...(several && CREW_SHORTCUTS) };
  return (
    <Dialog title="Help and shortcuts" wide onClose={onClose}>
      <div class="gm-help columns">
        <div class="stack">
          <h3 class="eyebrow">How a {coverOf(game).noun} works, as the players read it</h3>
          <Briefing game={game} />
        </div>
        <div class="stack">
          <h3 class="eyebrow">The console</h3>
          <p class="small">
            The bright button on the bridge is always the next step. Tap a name to act for anyone, and any
            card or number to have it explained. Undo takes back a move whole, dice and all.
          </p>
          {several && (
            <p class="small">
              The crews play at the same time. Tap one on the board to act or pass for it: it stays chosen,
              whatever the others do. A hand marks a crew that no player here can move on.
            </p>
          )}
          <dl class="gm-shortcuts">
            {Object.entries(shortcuts).map(([key, action]) => (
              <div key={key}>
                <dt>
                  <kbd>{key}</kbd>
                </dt>
                <dd>{action}</dd>
              </div>
            ))}
          </dl>
          <Toggle
            label="Use keyboard shortcuts"
            checked={shortcutsOn.value}
            onChange={(on) => {
              shortcutsOn.value = on;
            }}
          />
          <HostLink />
          <a class="small" href={href(["legal"])}>
            Licences and legal notices
          </a>
        </div>
      </div>
    </Dialog>
  );
}
