// Fails if code outside a game's folder asks which game is running. `npm run lint` runs it.
import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { parseSync, Visitor } from "vite";

const SOURCE = fileURLToPath(new URL("../src/", import.meta.url));
const REGISTRY = "games/registry.ts";
const GENERATED = "net/protocol.ts";

/** The folders that hold what some games share, and the games that may import each. */
const SHARED = { track: ["chase", "race"], starship: ["chase", "combat", "pursuit"] };

const FOLDERS = readdirSync(`${SOURCE}games`, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);
const GAMES = FOLDERS.filter((name) => !Object.hasOwn(SHARED, name));

function folderOf(path) {
  const [top, name] = path.split("/");
  return top === "games" && FOLDERS.includes(name) ? name : null;
}

/** The game that a word stands for: "race", "start_race", "RaceView" or "StartRace". */
function gameNamed(word, pattern) {
  return GAMES.find((game) => game === pattern.exec(word)?.slice(1).find(Boolean)?.toLowerCase());
}

const AS_VALUE = /^(?:start_)?([a-z]+)$/;
const AS_TYPE = /^([A-Z][a-z]+)View$|^Start([A-Z][a-z]+)$/;

function scriptProblems(path, text, report) {
  const folder = folderOf(path);
  const users = SHARED[folder] ?? [folder];
  const source = (node) => text.slice(node.start, node.end);
  const isGame = (node) => /\b(encounter\??\.kind|setup\??\.type|\w+\??\.game)$|^kindOf\(/.test(source(node));

  function imports({ source: from }) {
    if (!from?.value?.startsWith(".")) return;
    const target = folderOf(posix.join(posix.dirname(path), from.value));
    if (target && target !== folder && !SHARED[target]?.includes(folder))
      report(from, `imports from games/${target}`);
  }
  function names(node, word, pattern, allowed) {
    const game = typeof word === "string" && gameNamed(word, pattern);
    if (game && !allowed.includes(game)) report(node, `names the game ${game}`);
  }
  function key(node) {
    // A game may read any field of the protocol, even one that has another game's name.
    if (!folder && !node.computed) names(node, (node.key ?? node.property).name, AS_VALUE, []);
  }

  new Visitor({
    ImportDeclaration: imports,
    ImportExpression: imports,
    ExportNamedDeclaration: imports,
    ExportAllDeclaration: imports,
    TSImportType: imports,
    // A shared folder serves its games without telling them apart.
    Literal: (node) => names(node, node.value, AS_VALUE, [folder]),
    TemplateElement: (node) => names(node, node.value.raw, AS_VALUE, [folder]),
    Identifier: (node) => names(node, node.name, AS_TYPE, users),
    Property: key,
    TSPropertySignature: key,
    MemberExpression: key,
    SwitchStatement(node) {
      if (isGame(node.discriminant)) report(node, "switches on the game");
    },
    BinaryExpression(node) {
      const sides = [node.left, node.right];
      if (folder) return;
      if (node.operator === "in" && /\b(encounter|setup)$/.test(source(node.right)))
        report(node, "tells the game by a field");
      if (
        /^[!=]==?$/.test(node.operator) &&
        sides.some(isGame) &&
        sides.some((side) => /^[A-Z_]+\b/.test(source(side)))
      )
        report(node, "compares the game with a fixed one");
    },
  }).visit(parseSync(path, text).program);
}

function styleProblems(path, text, report) {
  const rules = text.replace(/\/\*.*?\*\//gs, (comment) => comment.replace(/./g, " "));
  for (const { 0: word, index } of rules.matchAll(/[a-z]+/g)) {
    if (GAMES.includes(word) && word !== folderOf(path)) report({ start: index }, `styles the game ${word}`);
  }
}

/** What is wrong with one file, given its path within src/. */
export function problemsIn(path, text) {
  const problems = new Set();
  function report({ start }, what) {
    problems.add(`${path}:${text.slice(0, start).split("\n").length} ${what}`);
  }
  if (path === REGISTRY || path === GENERATED) return [];
  if (/\.tsx?$/.test(path)) scriptProblems(path, text, report);
  if (path.endsWith(".css")) styleProblems(path, text, report);
  return [...problems];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const problems = readdirSync(SOURCE, { recursive: true })
    .filter((path) => /\.(tsx?|css)$/.test(path))
    .flatMap((path) => problemsIn(path.replaceAll(sep, "/"), readFileSync(SOURCE + path, "utf8")));
  for (const problem of problems) console.error(`src/${problem}`);
  if (problems.length > 0) {
    console.error(
      "Only a game's own folder may know that game. Give it a part in src/games/ to fill instead.",
    );
    process.exitCode = 1;
  }
}
