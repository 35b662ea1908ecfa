import { networkInterfaces } from "node:os";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { startHost } from "../infra/local/host.ts";
import { StartError } from "../infra/local/start-error.ts";
import { UsageError } from "./usage-error.ts";

export interface ServeOptions {
  readonly host: string;
  readonly port: number;
  readonly data: string;
}

export async function serve(options: ServeOptions): Promise<void> {
  // Nothing here talks to AWS: the SDK need not look for a metadata service or warn about future releases.
  process.env.AWS_EC2_METADATA_DISABLED = "true";
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";

  const data = resolve(options.data);
  const client = fileURLToPath(new URL("dist/web", import.meta.resolve("hexroom/package.json")));
  const host = await startHost({ ...options, data, client }).catch((error: unknown) => {
    throw error instanceof StartError ? new UsageError(error.message) : error;
  });

  const [first, ...others] = addressesOf(options.host).map((address) => `http://${address}:${host.port}`);
  console.log(`Hexroom is running at ${first}`);
  for (const other of others) console.log(`On your network: ${other}`);
  console.log(`Games are kept in ${data}. Ctrl+C stops it.`);

  let closing: Promise<void> | undefined;
  // Ctrl+C arrives twice under npm, from the terminal and from npm itself.
  const stop = (): void => void (closing ??= host.close().finally(() => process.exit()));
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, stop);
  if (process.env.npm_lifecycle_script?.includes("hexroom")) whenOrphaned(stop);
}

/** npm runs this in a shell that may die of a signal without passing it on, and leave the port taken. */
function whenOrphaned(stop: () => void): void {
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && stop(), 250).unref();
}

/** What to type into a browser to reach a server that listens on `host`. */
function addressesOf(host: string): string[] {
  if (host !== "0.0.0.0" && host !== "::") return [host.includes(":") ? `[${host}]` : host];
  const network = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  return ["127.0.0.1", ...network.map(({ address }) => address)];
}
