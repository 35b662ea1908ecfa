// Turns what a rehearsal has counted into dollars.
import { PRICES } from "./prices.ts";

/** A rehearsal cannot count time. A function is taken to need this, and as much again for each call that it makes. */
export const SECONDS_A_CALL = 0.02;

const gigabytesOf = (assembly, id) =>
  assembly.all("AWS::Lambda::Function").find((lambda) => lambda.id === id).MemorySize / 1024;

/** What a rehearsal has counted, with the functions' time worked out from their calls. */
export function countsOf(assembly, site) {
  if (site.faults().length > 0) throw new Error(site.faults().join("\n"));
  const { "Lambda GB": gigabytes, ...counted } = Object.fromEntries(site.meter);
  const waiting = site.calls.reduce((sum, { caller }) => sum + gigabytesOf(assembly, caller), 0);
  return { ...counted, "Lambda GB-seconds": (gigabytes + waiting) * SECONDS_A_CALL };
}

export const times = (factor, counts) =>
  Object.fromEntries(Object.entries(counts).map(([what, count]) => [what, count * factor]));

export const dollarsFor = (counts) =>
  Object.entries(PRICES).reduce((sum, [what, price]) => sum + (counts[what] ?? 0) * price, 0);

export function printBill(title, counts) {
  console.log(`\n${title}: $${dollarsFor(counts).toFixed(2)}`);
  for (const what of Object.keys(PRICES).filter((each) => each in counts)) {
    const [count, dollars] = [Math.round(counts[what]).toLocaleString("en"), counts[what] * PRICES[what]];
    console.log(`  ${what.padEnd(22)}${count.padStart(14)}  $${dollars.toFixed(3)}`);
  }
}
