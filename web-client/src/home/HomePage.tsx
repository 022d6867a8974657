import { ArrowRight, ScanLine } from "lucide-preact";
import { useState } from "preact/hooks";
import { Page } from "../app/Page";
import { href, navigate } from "../app/router";
import { GameArt } from "../games/GameArt";
import { Button, Panel, TextField } from "../ui";
import { KnownTables } from "./KnownTables";
import { NewTables } from "./NewTables";
import "./home.css";

export function HomePage() {
  return (
    <Page wide>
      <div class="home-hero poster-frame">
        <GameArt game="chase" />
        <div class="stack">
          <h1>
            Run the chase. <span>Everyone flies.</span>
          </h1>
          <p class="muted">
            Starship chases and combat for Starfinder, and street races for Cyberpunk RED. The GM on a laptop,
            the crew on their phones, every sum in plain sight.
          </p>
        </div>
      </div>
      <KnownTables />
      <div class="home-ways">
        <JoinByCode />
        <NewTables />
      </div>
    </Page>
  );
}

function JoinByCode() {
  const [code, setCode] = useState("");
  function join(event: Event) {
    event.preventDefault();
    const bare = code.replace(/[\s-]/g, "");
    if (bare) navigate(href(["join", encodeURIComponent(bare)]));
  }
  return (
    <Panel title="Join a table" icon={ScanLine} tone="warn">
      <form class="home-form home-code" onSubmit={join}>
        <TextField
          label="Join code"
          value={code}
          onChange={setCode}
          autocapitalize="characters"
          maxLength={24}
          required
        />
        <Button type="submit" variant="primary" icon={ArrowRight}>
          Join
        </Button>
      </form>
      <p class="muted small">Your GM has it. Or just scan their QR code.</p>
    </Panel>
  );
}
