import { close, listen, LOOPBACK } from "../../infra/local/listen.ts";
import { upload } from "./bucket.ts";
import { distributionOf } from "./distribution.ts";
import { EdgeCache } from "./edge-cache.ts";
import { EventSources } from "./event-sources.ts";
import { Functions } from "./functions.ts";
import { gatewaysOf, ownAddressOf } from "./gateways.ts";
import { checkKnown } from "./known.ts";
import { Services } from "./services.ts";

/** Counts what AWS would charge for. */
class Meter extends Map {
  add(what, amount = 1) {
    this.set(what, (this.get(what) ?? 0) + amount);
  }
}

/**
 * Runs a site from a synthesized template and its assets. It takes no table, route, variable or grant from the source.
 * `faults` collects whatever AWS would have refused, even where the site got over it.
 */
export async function rehearse(assembly) {
  checkKnown(assembly);
  const faults = new Set();
  const stage = {
    assembly,
    objects: new Map(),
    edgeCache: new EdgeCache(),
    meter: new Meter(),
    logs: [],
    fault: (text) => faults.add(text),
  };
  stage.functions = new Functions(stage);
  stage.services = new Services(stage);
  stage.eventSources = new EventSources(stage);
  stage.gateways = gatewaysOf(stage);
  upload(assembly, stage.objects);
  const server = distributionOf(stage);
  const apis = ownAddressOf(stage.gateways);
  await stage.services.start();
  return {
    url: `http://${LOOPBACK}:${await listen(server, 0, LOOPBACK)}`,
    apiUrl: `http://${LOOPBACK}:${await listen(apis, 0, LOOPBACK)}`,
    edgeCache: stage.edgeCache,
    faults: () => [...faults],
    calls: stage.services.calls,
    dynamoEndpoint: stage.services.dynamoEndpoint,
    written: (table, key) => stage.eventSources.written(table, key),
    instancesOf: (name) =>
      [...stage.functions.instances.values()].filter(({ id }) => id.includes(name)).length,
    /** As after a deployment. */
    restartFunctions: () => stage.functions.close(),
    objects: stage.objects,
    meter: stage.meter,
    logs: stage.logs,
    sweep: () => stage.eventSources.sweep(),
    fireTimers: () => stage.eventSources.fireTimers(),
    settled: () => stage.eventSources.settled(),
    async close() {
      for (const gateway of stage.gateways.values()) gateway.sockets?.close();
      await Promise.all([server, apis].map(close));
      await stage.eventSources.close();
      await stage.functions.close();
      await stage.services.close();
    },
  };
}
