import { appendFileSync, readFileSync } from "node:fs";
import { build, defineConfig, type Plugin, type Rolldown } from "vite";

const LICENSES = "licenses.txt";
// OBS 28 to 30 embeds Chromium 103.
const TARGET = ["chrome103", "safari15.4", "firefox104"];

/** Vite lists only bundled scripts, and the fonts' licence requires its text to ship with them. */
const fontLicenses: Plugin = {
  name: "font-licenses",
  writeBundle({ dir }) {
    for (const font of ["@fontsource-variable/inter", "@fontsource-variable/oxanium"]) {
      const text = readFileSync(`${import.meta.dirname}/node_modules/${font}/LICENSE`, "utf8");
      appendFileSync(`${dir}/${LICENSES}`, `\n## ${font} (OFL-1.1)\n\n${text}`);
    }
  },
};

/** One script and one style sheet, which the app copies into a replay that must run with no server. */
const standaloneReplay: Plugin = {
  name: "standalone-replay",
  async writeBundle({ dir }) {
    await build({
      configFile: false,
      root: import.meta.dirname,
      publicDir: false,
      logLevel: "warn",
      // Inlined, the body font would outweigh all the rest. The system's stands in for it.
      resolve: { alias: { "@fontsource-variable/inter": "@fontsource-variable/oxanium" } },
      build: {
        outDir: dir,
        emptyOutDir: false,
        target: TARGET,
        lib: {
          entry: "src/replay/standalone.tsx",
          formats: ["iife"],
          name: "replay",
          fileName: () => "standalone.js",
          cssFileName: "standalone",
        },
      },
    });
  },
};

// Relative URLs keep the app working under any subpath.
const BASE = "./";
// The content security policy allows no data: fonts.
const PAGE = { target: TARGET, assetsInlineLimit: 0 };

/** Built apart, so that what it shares with the app does not split a phone's files. */
const overlay: Plugin = {
  name: "overlay",
  async writeBundle({ dir }) {
    await build({
      configFile: false,
      root: import.meta.dirname,
      publicDir: false,
      logLevel: "warn",
      base: BASE,
      build: { ...PAGE, outDir: dir, emptyOutDir: false, rolldownOptions: { input: "overlay.html" } },
    });
  },
};

/**
 * Left alone, the bundler makes a file for each set of screens that share a module. Each costs a phone 0.6 kB
 * of headers and compresses worse. A group takes a module and all that it imports, less what earlier ones took.
 */
const PHONE_FILES: Rolldown.CodeSplittingGroup[] = [
  { name: "app", tags: ["$initial"] },
  { name: "play", test: /PlayScreen\.tsx$/ },
  { name: "pursuit", test: /pursuit.(stage.Field|play.Turn)\.tsx$/ },
  { name: "watch", test: /WatchScreen\.tsx$/ },
];

export default defineConfig({
  base: BASE,
  plugins: [overlay, standaloneReplay, fontLicenses],
  build: {
    ...PAGE,
    outDir: "../server/ionwake_server/static",
    emptyOutDir: true,
    license: { fileName: LICENSES },
    rolldownOptions: { output: { codeSplitting: { groups: PHONE_FILES } } },
  },
});
