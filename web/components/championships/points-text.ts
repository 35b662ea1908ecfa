import { formatNumber } from "../../ui/locale.ts";

export const pointsText = (points: readonly number[]): string =>
  points.map((each) => formatNumber(each)).join(" – ");
