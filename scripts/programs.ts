// Finds programs that are no npm packages, and installs them where the system allows it.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import which from "which";

export const onPath = (name: string, env = process.env): string | undefined =>
  which.sync(name, { path: env.PATH, nothrow: true }) ?? undefined;

/** Every place where a Windows installer may have put this file. */
export const inWindowsPrograms = (file: string, env: NodeJS.ProcessEnv): string[] =>
  [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].flatMap((root) =>
    root ? join(root, file) : [],
  );

interface Program {
  /** The environment variable that can name it. */
  readonly setting: string;
  readonly names: readonly string[];
  /** Where installers put it without adding it to the PATH. */
  readonly usualPlaces?: readonly string[];
}

/** The program that the setting names, or else the first on the PATH or in a usual place. */
export function findProgram(
  { setting, names, usualPlaces = [] }: Program,
  env: NodeJS.ProcessEnv,
): string | undefined {
  const chosen = env[setting];
  if (!chosen) {
    const named = names.map((name) => onPath(name, env)).find(Boolean);
    return named ?? usualPlaces.find((path) => existsSync(path));
  }
  const found = onPath(chosen, env);
  if (!found) throw new Error(`${setting} is set to ${chosen}, which is not a program.`);
  return found;
}

/** Does nothing unless this is root on a system with apt. */
export function installWithApt(packages: readonly string[]): void {
  if (packages.length === 0 || process.getuid?.() !== 0 || !onPath("apt-get")) return;
  const options = { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } } as const;
  spawnSync("apt-get", ["update", "-qq"], options);
  // One at a time, since not every distribution has them all.
  for (const name of packages)
    spawnSync("apt-get", ["install", "-y", "-qq", "--no-install-recommends", name], options);
}
