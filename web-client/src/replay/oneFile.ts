import { fetchOk } from "../net/api";
import type { Connection } from "../net/connection";
import { inlinePictures } from "../pictures/inline";
import type { SharedRecap } from "./recapText";
import { loadShots, type Shot } from "./reel";

/** What a one-file replay carries besides its code. */
export interface Bundle extends SharedRecap {
  title: string;
  shots: Shot[];
  notices: string;
  pictures: Record<string, string>;
}

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; font-src data:; img-src data:";
const NOTICES = ["legal/NOTICE.txt", "legal/OGL.txt", "legal/LICENSE.txt", "licenses.txt"];

async function text(path: string): Promise<string> {
  return (await fetchOk(path)).text();
}

/** A page that replays a scene with no server. It is for passing on, so it holds only what spectators saw. */
export async function oneFileReplay(
  table: Connection,
  { recap, odds }: SharedRecap,
  title: string,
): Promise<Blob> {
  const [shots, script, style, notices] = await Promise.all([
    loadShots(table, recap.encounter.scene, { audience: "spectator" }),
    text("standalone.js"),
    text("standalone.css"),
    Promise.all(NOTICES.map(text)),
  ]);
  const pictures = await inlinePictures(table, [shots, recap]);
  const bundle: Bundle = { title, shots, recap, odds, notices: notices.join("\n\n"), pictures };
  const page = `<!doctype html>
<html lang="en" translate="no" data-theme="dark">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="google" content="notranslate">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>Ionwake replay</title>
<style>${style}</style>
<body class="notranslate">
<div id="app"></div>
<script id="bundle" type="application/json">${JSON.stringify(bundle).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
</html>`;
  return new Blob([page], { type: "text/html" });
}
