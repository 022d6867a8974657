import { Lock, ShieldOff } from "lucide-preact";
import { useState } from "preact/hooks";
import { lastingUrl, shareUrl } from "../app/router";
import { coverOf } from "../games/cover";
import { FIRST_GAME } from "../games/registry";
import { sceneParts } from "../games/scene";
import { Confirm } from "../gm/controls/Confirm";
import { useInvite } from "../gm/people/invite";
import { useTable } from "../net/context";
import { stored } from "../net/stored";
import { addresses } from "../reach/addresses";
import { Auditorium } from "../replay/Auditorium";
import { MOST_CREWS } from "../scene/crews";
import { Chips, CopyButton, Empty, Panel, Retry, Stepper, TextField, Toggle, words } from "../ui";
import { AudienceOptions } from "./AudienceOptions";
import { CHOICES, DEFAULTS, LAYOUTS_WITH, MOST_DELAY, type Options, overlayUrl, SCALE } from "./options";
import { Preview } from "./Preview";
import { SoundOptions } from "./SoundOptions";
import "./builder.css";

/** Each layout's name, and the size of source that suits it. */
const LAYOUTS: Record<Options["layout"], [name: string, width: number, height: number]> = {
  bar: ["Lower bar", 1920, 1080],
  side: ["Side panel", 1920, 1080],
  full: ["Full scene", 1920, 1080],
  track: ["Track only", 900, 400],
  roll: ["Roll only", 900, 360],
  crew: ["Crew only", 900, 360],
  clocks: ["Clocks and points", 900, 400],
  story: ["Story only", 900, 440],
  poll: ["Poll only", 1100, 480],
};

const PARTS = [
  ["tracks", "With clocks"],
  ["story", "With story"],
] as const;

const chosen = stored<Options>("overlay", DEFAULTS);

function Builder() {
  const table = useTable();
  const { invite, change } = useInvite();
  const [game, setGame] = useState<Options["sample"]>(FIRST_GAME);
  const [crews, setCrews] = useState(DEFAULTS.crews);
  const [placing, setPlacing] = useState(false);
  const [farAway, setFarAway] = useState(false);
  const [listening, setListening] = useState(false);
  const [fitted, setFitted] = useState<number | null>(null);
  const look = { ...DEFAULTS, ...chosen.value };
  const set =
    <Name extends keyof Options>(name: Name) =>
    (value: Options[Name]) => {
      chosen.value = { ...chosen.value, [name]: value };
    };
  const live = { ...look, table: table.table, key: invite.data?.overlay_key ?? "" };
  const takesCrews = game !== "none" && sceneParts(game).crews;
  const previewed = { ...live, sample: game, crews: takesCrews ? crews : DEFAULTS.crews };
  const url = (farAway ? shareUrl : lastingUrl)(overlayUrl(placing ? previewed : live));
  const tunnel = addresses.value?.tunnel?.url;
  const lasts =
    tunnel && url.startsWith(tunnel)
      ? "It works only until the internet link changes."
      : "It stays the same from week to week.";
  const [, width, height] = LAYOUTS[look.layout];
  return (
    <div class="builder">
      <div class="stack">
        <Preview
          url={overlayUrl(listening ? previewed : { ...previewed, sound: "off" })}
          width={width}
          height={height}
          onFit={setFitted}
        />
        {invite.error && <Retry onRetry={invite.reload}>{invite.error}</Retry>}
        {invite.data && (
          <div class="builder-url">
            <TextField
              label="Overlay URL"
              readOnly
              value={url}
              onChange={() => {}}
              hint={`In OBS, add a Browser source of ${width} × ${height} with this URL. ${lasts} Keep it to yourself: whoever has it can watch the table live, whatever its delay.`}
            />
            <CopyButton variant="primary" text={url}>
              Copy the URL
            </CopyButton>
          </div>
        )}
      </div>
      <Panel>
        <Chips
          label="Layout"
          options={CHOICES.layout.map((value) => ({ value, label: LAYOUTS[value][0] }))}
          value={look.layout}
          onPick={set("layout")}
        />
        <Chips
          label="Preview with"
          options={CHOICES.sample.map((value) => ({
            value,
            label: value === "none" ? "This table" : words(coverOf(value).noun),
          }))}
          value={game}
          onPick={setGame}
        />
        <Chips
          label="Background"
          options={CHOICES.background.map((value) => ({
            value,
            label: value === "none" ? "Clear" : words(value),
          }))}
          value={look.background}
          onPick={set("background")}
        />
        <div class="columns">
          <Stepper
            label="Scale, %"
            hint={fitted ? `Drawn at ${fitted}%, the most that fits this scene.` : undefined}
            min={SCALE.least}
            max={SCALE.most}
            value={look.scale}
            onChange={set("scale")}
          />
          <Stepper
            label="Delay, seconds"
            min={0}
            max={MOST_DELAY}
            value={look.delay}
            onChange={set("delay")}
          />
          {takesCrews && (
            <Stepper label="Crews in the sample" min={1} max={MOST_CREWS} value={crews} onChange={setCrews} />
          )}
          <Toggle
            label="Light theme"
            checked={look.theme === "light"}
            onChange={(light) => set("theme")(light ? "light" : "dark")}
          />
          <Toggle
            label="No motion"
            checked={look.motion === "off"}
            onChange={(still) => set("motion")(still ? "off" : "on")}
          />
          {PARTS.filter(([part]) => LAYOUTS_WITH[part].beside.includes(look.layout)).map(([part, label]) => (
            <Toggle
              key={part}
              label={label}
              checked={look[part] === "on"}
              onChange={(drawn) => set(part)(drawn ? "on" : "off")}
            />
          ))}
          <Toggle
            label="With reactions"
            checked={look.reactions === "on"}
            onChange={(drawn) => set("reactions")(drawn ? "on" : "off")}
          />
        </div>
        <AudienceOptions look={look} />
        <SoundOptions look={look} set={set} listening={listening} onListen={setListening} />
        {shareUrl(".") !== lastingUrl(".") && (
          <Toggle
            label="OBS is on another network"
            hint="Puts the internet address in the URL."
            checked={farAway}
            onChange={setFarAway}
          />
        )}
        <Toggle
          label="Put the sample in the URL"
          hint="To place the source before game night. Copy it again without this to go live."
          checked={placing}
          onChange={setPlacing}
        />
        <Confirm
          size="small"
          icon={ShieldOff}
          question="Revoke the overlay's URL?"
          consequence="Every source that uses it goes blank, until you paste in the new one."
          verb="Revoke the URL"
          onConfirm={() => change("links/overlay", { method: "DELETE" }, "There is a new URL.")}
        >
          Revoke the URL
        </Confirm>
      </Panel>
    </div>
  );
}

export function BuilderScreen() {
  return (
    <Auditorium title="Stream overlay" back="table">
      {useTable().seat.value?.audience === "gm" ? (
        <Builder />
      ) : (
        <Empty icon={Lock} title="This page is the GM's">
          Ask the GM for the overlay's URL.
        </Empty>
      )}
    </Auditorium>
  );
}
