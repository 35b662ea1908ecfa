import { createHash, timingSafeEqual } from "node:crypto";
import { refuse } from "../../engine/protocol/errors.ts";
import type { Refused } from "../../engine/result.ts";

/**
 * Functions are given this hash, so that the code itself stays out of the CloudFormation template.
 * A code is read out at club night and typed on phones, so capitals and spaces do not count.
 */
export function hashOfJoinCode(code: string): string {
  const plain = code.normalize("NFKC").replaceAll(/\s/g, "").toUpperCase();
  return createHash("sha256").update(plain).digest("hex");
}

/** Refuses a new player if the site has a join code and this is not it. */
export function checkJoinCode(
  hash: string | undefined,
  code: string | null | undefined,
): Refused | undefined {
  if (hash === undefined) return undefined;
  if (!code?.trim()) return refuse("join-code-needed", "New players on this site need its joinCode.");
  const isRight = timingSafeEqual(Buffer.from(hashOfJoinCode(code)), Buffer.from(hash));
  return isRight ? undefined : refuse("join-code-wrong", "That is not this site's joinCode.");
}
