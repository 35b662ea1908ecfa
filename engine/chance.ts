// Chance that can be checked. docs/chance.md gives the scheme to the byte.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

export const SECRET_BYTES = 32;

/** Decides a game's outcome number `n`: an index below `count`. */
export type Chance = (n: number, joinIds: readonly string[], count: number) => number;

/** The hash that a game publishes before anyone joins. Both it and the secret are hexadecimal. */
export const commitmentTo = (secret: string): string => bytesToHex(sha256(hexToBytes(secret)));

const WORD_VALUES = 2 ** 32;

export function chanceFrom(secret: string): Chance {
  const key = hexToBytes(secret);
  return (n, joinIds, count) => {
    // Words from here up would favour the low indexes, so they are passed over.
    const limit = WORD_VALUES - (WORD_VALUES % count);
    let bytes: Uint8Array = utf8ToBytes([n, ...joinIds].join("\n"));
    for (;;) {
      bytes = hmac(sha256, key, bytes);
      const words = new DataView(bytes.buffer, bytes.byteOffset);
      for (let offset = 0; offset < bytes.length; offset += 4) {
        const word = words.getUint32(offset);
        if (word < limit) return word % count;
      }
    }
  };
}
