import { msg, str } from "@lit/localize";

export const playersText = (count: number): string =>
  count === 1 ? msg("1 player") : msg(str`${count} players`);
