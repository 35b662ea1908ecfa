/** Random bytes as hexadecimal. Unlike `crypto.randomUUID`, this also works over plain HTTP. */
export const randomHex = (bytes: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

export const newCommandId = (): string => randomHex(12);
