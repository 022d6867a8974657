// Prints src/sound/probe.ts as one script, which defines `probe`. tests/browser/test_sound_levels.py runs it.
import { fileURLToPath } from "node:url";
import { build } from "vite";

const [{ output }] = await build({
  configFile: false,
  root: fileURLToPath(new URL("..", import.meta.url)),
  logLevel: "error",
  build: { write: false, lib: { entry: "src/sound/probe.ts", formats: ["iife"], name: "probe" } },
});
console.log(output[0].code);
