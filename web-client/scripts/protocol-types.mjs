// Writes src/net/protocol.ts from the server's structs. PYTHON names an interpreter that has the server.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const python = process.env.PYTHON ?? "../.venv/bin/python";
const printed = execFileSync(python, ["-m", "ionwake_server.wire"], { encoding: "utf8", maxBuffer: 2 ** 24 });

const schema = JSON.parse(printed, (_key, node) => {
  // Any sibling of a reference makes the generator emit a numbered copy of the type.
  if (node?.$ref) return { $ref: node.$ref };
  // The generator knows tuples only in their draft 7 spelling.
  if (node?.prefixItems) return { type: "array", items: node.prefixItems, minItems: node.minItems };
  // A list that must not be sent empty is still empty while its form is filled in.
  if (node?.minItems) delete node.minItems;
  return node;
});

const types = await compile({ type: "object", ...schema }, "Protocol", {
  additionalProperties: false,
  maxItems: -1,
  unreachableDefinitions: true,
});
writeFileSync(
  "src/net/protocol.ts",
  types.replace(/^ *\* (This interface was referenced|via the `).*\n/gm, ""),
);
