import { ArrowRight, ScanLine } from "lucide-preact";
import { useState } from "preact/hooks";
import { Page } from "../app/Page";
import { href, lastingUrl, navigate, shareUrl } from "../app/router";
import { GameArt } from "../games/GameArt";
import { FIRST_GAME } from "../games/registry";
import { serverInfo } from "../net/loading";
import { Button, Panel, TextField, toast } from "../ui";
import { lookUp } from "./door";
import { KnownTables } from "./KnownTables";
import { NewTables } from "./NewTables";
import { type Pasted, readPasted } from "./pasted";
import "./home.css";

export function HomePage() {
  // Until the server says, a page that may have come through a tunnel shows nothing that it might take back.
  const joiningOnly = !(serverInfo()?.may_make_tables ?? location.protocol === "http:");
  return (
    <Page wide>
      <div class="home-hero poster-frame">
        <GameArt game={FIRST_GAME} />
        <div class="stack">
          <h1>
            Run the chase. <span>Everyone flies.</span>
          </h1>
          <p class="muted">
            Chases for Pathfinder and Starfinder, starship combat, and street races for Cyberpunk RED. The GM
            on a laptop, the crew on their phones, every sum in plain sight.
          </p>
        </div>
      </div>
      <KnownTables />
      <div class={joiningOnly ? "home-only-way" : "home-ways"}>
        <JoinByCode />
        {!joiningOnly && <NewTables />}
      </div>
    </Page>
  );
}

async function follow({ code, route, url }: Pasted): Promise<void> {
  const here = [shareUrl("."), lastingUrl("."), location.href.split("#")[0]];
  const elsewhere = url && !here.includes(url.split("#")[0]);
  // One server has many addresses, so a code is tried here first. A key goes only where its link says.
  const knownHere = () => (code ? lookUp(code).then(Boolean, () => false) : false);
  if (elsewhere && !(await knownHere())) location.assign(url);
  else if (code) navigate(href(["join", encodeURIComponent(code)]));
  else if (route) navigate(route);
  else toast("That is neither a code nor a link to a table. Ask the GM for one.", "warn");
}

function JoinByCode() {
  const [code, setCode] = useState("");
  function join(event: Event) {
    event.preventDefault();
    void follow(readPasted(code));
  }
  return (
    <Panel title="Join a table" icon={ScanLine} tone="warn">
      <form class="home-form home-code" onSubmit={join}>
        <TextField
          label="Join code"
          value={code}
          onChange={setCode}
          autocapitalize="characters"
          maxLength={2000}
          required
        />
        <Button type="submit" variant="primary" icon={ArrowRight}>
          Join
        </Button>
      </form>
      <p class="muted small">Your GM has it. Or paste their link, or scan their QR code.</p>
    </Panel>
  );
}
