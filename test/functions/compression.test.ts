import { expect, test } from "vitest";
import { startedCup } from "../support/championship-reader.ts";
import { startSite } from "../support/site.ts";

test("a long answer is compressed for a client that accepts it, and a short one is not", async () => {
  const { url, api, stopBackground } = await startSite();
  await stopBackground();
  const cup = await startedCup(api, 8, { phases: [{ format: "round-robin", games: 10 }] });
  async function get(path, encoding) {
    const response = await fetch(`${url}/api/${path}`, { headers: { "accept-encoding": encoding } });
    const { headers } = response;
    return [headers.get("content-encoding"), headers.get("vary"), await response.json()];
  }
  const [path, page] = [`championships/${cup.id}`, await cup.page()];
  expect(page.fixtures).toHaveLength(280);
  expect(await get(path, "br, gzip")).toEqual(["gzip", "Accept-Encoding", page]);
  expect(await get(path, "gzip;q=0")).toEqual([null, "Accept-Encoding", page]);
  expect(await get(`${path}?after=${page.seq}`, "gzip")).toEqual([null, null, expect.anything()]);
});
