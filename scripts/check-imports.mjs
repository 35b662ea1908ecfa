// Holds the source in the current folder to import-rules.mjs, and prints every violation.
// This is JavaScript because dependency-cruiser cannot load its parser under tsx.
import { cruise } from "dependency-cruiser";
import { LAYERED_FOLDERS, RULES, SOURCE_FOLDERS } from "./import-rules.mjs";

/**
 * For each child of a folder, the other children that it imports, each with one import as an example.
 * @typedef {Map<string, Map<string, string>>} Graph
 */

/**
 * @param {string} folder
 * @param {import("dependency-cruiser").IModule[]} modules
 */
function graphOf(folder, modules) {
  /** @param {string} path */
  const childOf = (path) => path.match(`^${folder}/[^/]+`)?.[0];
  /** @type {Graph} */
  const graph = new Map();
  for (const { source, dependencies } of modules) {
    for (const { resolved } of dependencies) {
      const [from, to] = [childOf(source), childOf(resolved)];
      if (!from || !to || from === to) continue;
      graph.set(from, (graph.get(from) ?? new Map()).set(to, `${source} → ${resolved}`));
    }
  }
  return graph;
}

/**
 * The imports that make up each cycle. dependency-cruiser's own rule for folders would miss a cycle
 * that passes through a file beside them, or through a folder inside one.
 * @param {Graph} graph
 */
function cyclesIn(graph) {
  /** @type {string[][]} */
  const cycles = [];
  const visited = new Set();
  /** @type {(child: string, path: string[], imports: string[]) => void} */
  function visit(child, path, imports) {
    if (path.includes(child)) cycles.push(imports.slice(path.indexOf(child)));
    if (visited.has(child)) return;
    visited.add(child);
    for (const [next, example] of graph.get(child) ?? [])
      visit(next, [...path, child], [...imports, example]);
  }
  for (const child of graph.keys()) visit(child, [], []);
  return cycles;
}

const { output } = await cruise(SOURCE_FOLDERS, {
  // TypeScript 7 has no API to parse with.
  parser: "swc",
  doNotFollow: { path: "node_modules" },
  validate: true,
  ruleSet: { forbidden: RULES },
});
const { modules, summary } = /** @type {import("dependency-cruiser").ICruiseResult} */ (output);

const violations = [
  ...summary.violations.map(({ rule, from, to, cycle }) => {
    const files = [from, ...(cycle?.map(({ name }) => name) ?? [to])];
    const { comment } = RULES.find(({ name }) => name === rule.name) ?? {};
    return `${rule.name}: ${files.join(" → ")}\n  ${comment}`;
  }),
  ...LAYERED_FOLDERS.flatMap((folder) =>
    cyclesIn(graphOf(folder, modules)).map(
      (imports) =>
        `no-folder-cycle: ${imports.join(", ")}\n  The folders and files directly in ${folder}/ do not import each other in a cycle.`,
    ),
  ),
];
for (const violation of violations) console.log(violation);
process.exitCode = violations.length > 0 ? 1 : 0;
