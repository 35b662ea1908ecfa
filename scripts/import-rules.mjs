// Which code may import which, as rules for dependency-cruiser. An import of a type counts like any other.

/** What each top-level folder may import of our code, besides itself. */
const MAY_IMPORT = {
  engine: [],
  web: ["engine"],
  functions: ["engine"],
  infra: ["engine", "functions"],
  cli: ["engine", "functions", "infra"],
};

export const SOURCE_FOLDERS = Object.keys(MAY_IMPORT);

/** No cycle may join the direct children of one of these folders, be they folders or files. */
export const LAYERED_FOLDERS = ["functions", "infra", "cli"];

/** @param {string[]} folders */
const inside = (folders) => `^(${folders.join("|")})/`;

/** @type {import("dependency-cruiser").IRegularForbiddenRuleType[]} */
export const RULES = [
  ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
    name: `imports-of-${folder}`,
    comment: `Of our code, ${folder}/ imports only ${[folder, ...allowed].join("/, ")}/.`,
    // In a checkout, the command's launcher runs the setup script.
    from: { path: inside([folder]), pathNot: "^cli/hexroom\\.mjs$" },
    to: { path: inside([...SOURCE_FOLDERS, "scripts", "test"]), pathNot: inside([folder, ...allowed]) },
  })),
  {
    name: "no-node-in-browser",
    comment: "The engine and the client run in a browser, so they import none of Node's modules.",
    from: { path: inside(["engine", "web"]) },
    to: { dependencyTypes: ["core"] },
  },
  {
    name: "no-file-cycle",
    // The linter forbids cycles of values everywhere, web/ included.
    comment: "Files do not import each other in a cycle, not even for a type.",
    from: { path: inside(["engine", "functions", "infra", "cli"]) },
    to: { circular: true },
  },
  {
    name: "aws-behind-ports",
    comment: "Of functions/, only aws/ and lambda/ import the AWS SDK or aws/. The rest uses ports/.",
    from: { path: "^functions/", pathNot: "^functions/(aws|lambda)/" },
    to: { path: ["^functions/aws/", "(^|/)@aws-sdk/"] },
  },
  {
    name: "ports-stand-alone",
    comment: "functions/ports/ imports nothing else of functions/.",
    from: { path: "^functions/ports/" },
    to: { path: "^functions/", pathNot: "^functions/ports/" },
  },
];
