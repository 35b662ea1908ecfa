import { Club, CLUB_FILE } from "../../engine/protocol/club.ts";
import { MANIFEST_FILE, WORKER_FILE } from "../../engine/protocol/offline.ts";
import { quote } from "../../engine/protocol/parse.ts";
import { SECURITY_HEADERS } from "../../infra/security-headers.ts";
import { call, demand, described, request, type Answer } from "./visitor.ts";

async function page(site: URL, path: string): Promise<Answer> {
  const answer = await request(site, path);
  const isClient =
    answer.header("content-type").startsWith("text/html") && answer.text.includes("<hexroom-app");
  demand(
    answer.status === 200 && isClient,
    `${path} answered ${described(answer)}, where Hexroom's page was due`,
  );
  return answer;
}

function demandHeader({ header }: Answer, path: string, name: string, part: string): void {
  demand(
    header(name).includes(part),
    `${path} has ${name} ${quote(header(name))}, where ${quote(part)} was due`,
  );
}

/** The checks that need no player. A check that fails throws an error with a readable message. */
export const PAGE_CHECKS: Readonly<Record<string, (site: URL) => Promise<unknown>>> = {
  "The home page loads, and is not cached": async (site) =>
    demandHeader(await page(site, "/"), "/", "cache-control", "no-cache"),

  "A link to a game loads the page": (site) => page(site, "/game/any?move=1"),

  "The page's script loads, and is cached for good": async (site) => {
    const [path] = /\/assets\/[\w.-]+\.js/.exec((await page(site, "/")).text) ?? [];
    demand(path, "the page names no script");
    const script = await request(site, path);
    demand(script.status === 200, `${path} answered ${described(script)}`);
    demandHeader(script, path, "content-type", "javascript");
    demandHeader(script, path, "cache-control", "immutable");
  },

  "The service worker and the manifest load, and are not cached": async (site) => {
    for (const [path, type] of [
      [`/${WORKER_FILE}`, "javascript"],
      [`/${MANIFEST_FILE}`, "json"],
    ] as const) {
      const file = await request(site, path);
      demand(file.status === 200, `${path} answered ${described(file)}`);
      demandHeader(file, path, "content-type", type);
      demandHeader(file, path, "cache-control", "no-cache");
    }
  },

  // Only the headers' names are compared, because the site may run a different release than this command.
  "The security headers are sent": async (site) => {
    const { header } = await page(site, "/");
    const missing = Object.keys(SECURITY_HEADERS).filter((name) => !header(name));
    demand(missing.length === 0, `the page lacks ${missing.join(", ")}`);
  },

  "The club's details load": async (site) => {
    const club = await call(site, `/${CLUB_FILE}`, 200);
    demand(Club.safeParse(club).success, `/${CLUB_FILE} is not a club's details`);
  },

  "The API answers": (site) => call(site, "/api/health", 200),

  "The API's errors are JSON": async (site) => {
    for (const path of ["/api/games/none", "/api/none"]) {
      const body = await call<{ error?: { code?: string } }>(site, path, 404);
      demand(body.error?.code === "not-found", `${path} was not answered by Hexroom's function`);
    }
  },
};
