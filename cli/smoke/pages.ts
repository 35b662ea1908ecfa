import { Club, CLUB_FILE } from "../../engine/protocol/club.ts";
import { MANIFEST_FILE, WORKER_FILE } from "../../engine/protocol/offline.ts";
import { quote } from "../../engine/protocol/parse.ts";
import { SECURITY_HEADERS } from "../../infra/security-headers.ts";
import { callApi, assert, describeResponse, request, type HttpResponse } from "./client.ts";

async function fetchPage(site: URL, path: string): Promise<HttpResponse> {
  const response = await request(site, path);
  const isClient =
    response.header("content-type").startsWith("text/html") && response.text.includes("<hexroom-app");
  assert(
    response.status === 200 && isClient,
    `${path} answered ${describeResponse(response)}, where Hexroom's page was due`,
  );
  return response;
}

function assertHeader({ header }: HttpResponse, path: string, name: string, part: string): void {
  assert(
    header(name).includes(part),
    `${path} has ${name} ${quote(header(name))}, where ${quote(part)} was due`,
  );
}

/** The checks that need no player. A check that fails throws an error with a readable message. */
export const PAGE_CHECKS: Readonly<Record<string, (site: URL) => Promise<unknown>>> = {
  "The home page loads, and is not cached": async (site) =>
    assertHeader(await fetchPage(site, "/"), "/", "cache-control", "no-cache"),

  "A link to a game loads the page": (site) => fetchPage(site, "/game/any?move=1"),

  "The page's script loads, and is cached for good": async (site) => {
    const [path] = /\/assets\/[\w.-]+\.js/.exec((await fetchPage(site, "/")).text) ?? [];
    assert(path, "the page names no script");
    const script = await request(site, path);
    assert(script.status === 200, `${path} answered ${describeResponse(script)}`);
    assertHeader(script, path, "content-type", "javascript");
    assertHeader(script, path, "cache-control", "immutable");
  },

  "The service worker and the manifest load, and are not cached": async (site) => {
    for (const [path, type] of [
      [`/${WORKER_FILE}`, "javascript"],
      [`/${MANIFEST_FILE}`, "json"],
    ] as const) {
      const file = await request(site, path);
      assert(file.status === 200, `${path} answered ${describeResponse(file)}`);
      assertHeader(file, path, "content-type", type);
      assertHeader(file, path, "cache-control", "no-cache");
    }
  },

  // Only the headers' names are compared, because the site may run a different release than this command.
  "The security headers are sent": async (site) => {
    const { header } = await fetchPage(site, "/");
    const missing = Object.keys(SECURITY_HEADERS).filter((name) => !header(name));
    assert(missing.length === 0, `the page lacks ${missing.join(", ")}`);
  },

  "The club's details load": async (site) => {
    const club = await callApi(site, `/${CLUB_FILE}`, 200);
    assert(Club.safeParse(club).success, `/${CLUB_FILE} is not a club's details`);
  },

  "The API answers": (site) => callApi(site, "/api/health", 200),

  "The API's errors are JSON": async (site) => {
    for (const path of ["/api/games/none", "/api/none"]) {
      const body = await callApi<{ error?: { code?: string } }>(site, path, 404);
      assert(body.error?.code === "not-found", `${path} was not answered by Hexroom's function`);
    }
  },
};
