import { bytesToHex } from "@noble/hashes/utils.js";

/** Random bytes as hexadecimal. Unlike `crypto.randomUUID`, this also works over plain HTTP. */
export const randomHex = (bytes: number): string => bytesToHex(crypto.getRandomValues(new Uint8Array(bytes)));

export const newCommandId = (): string => randomHex(12);
