import { appendFileSync, readFileSync } from "node:fs";
import { build, defineConfig, type Plugin } from "vite";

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

export default defineConfig({
  // Relative URLs keep the app working under any subpath.
  base: "./",
  plugins: [standaloneReplay, fontLicenses],
  build: {
    outDir: "../server/ionwake_server/static",
    emptyOutDir: true,
    target: TARGET,
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    license: { fileName: LICENSES },
    rolldownOptions: { input: ["index.html", "overlay.html"] },
  },
});
