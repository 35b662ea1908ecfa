// In a browser, this entry point uses the built-in decoder, so that no encoding tables are downloaded.
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { LIMITS } from "../protocol/limits.ts";
import { ok, type Result } from "../result.ts";
import { NOT_TEXT, TOO_LARGE } from "./error.ts";

/** Decodes UTF-8, or UTF-16 with a byte-order mark. Anything else is refused, because a guess would garble names. */
export function decodeRecord(bytes: Uint8Array, maxBytes: number = LIMITS.recordBytes): Result<string> {
  if (bytes.length > maxBytes) return TOO_LARGE;
  const text = legacyHookDecode(bytes);
  // Invalid bytes decode to U+FFFD. A name may really contain that character, but then the size is unchanged.
  const hasInvalidBytes = text.includes("\ufffd") && utf8ToBytes(text).length !== bytes.length;
  return hasInvalidBytes || text.includes("\0") ? NOT_TEXT : ok(text);
}
