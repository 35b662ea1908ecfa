import { createHash, randomBytes } from "node:crypto";
import { SECRET_BYTES } from "../engine/chance.ts";

/** 32 symbols, without letters that look like digits, and without punctuation that would end a link in a chat. */
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
const ID_LENGTH = 20;
const ID = new RegExp(`^[${ALPHABET}]{${ID_LENGTH}}$`);

const idFrom = (bytes: Uint8Array): string =>
  Array.from(bytes.subarray(0, ID_LENGTH), (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join("");

/** 100 random bits. Anyone who knows a game's id may read the game, so it must not be guessable. */
export const newId = (): string => idFrom(randomBytes(ID_LENGTH));

/** The same text always gives the same id, which only someone who knows the text can work out. */
export const derivedId = (text: string): string => idFrom(createHash("sha256").update(text).digest());

export const rematchIdOf = (id: string): string => derivedId(`after ${id}`);

export const isId = (text: string): boolean => ID.test(text);

export const newSecret = (): string => randomBytes(SECRET_BYTES).toString("hex");

export const newToken = (): string => randomBytes(32).toString("base64url");

/** A token is 256 random bits, so a plain hash is as hard to reverse as a slow, salted one. */
export const hashOfToken = (token: string): string => createHash("sha256").update(token).digest("hex");
