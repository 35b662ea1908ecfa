// Players whose names look alike count as namesakes, so that nobody can pass for another player.
import { remove as withoutLookAlikes } from "confusables";
import type { Player } from "../../../engine/protocol/players.ts";

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Mark}\s\u2800]/gu;

/** Plain Latin letters that many fonts draw alike, and punctuation that has several forms. */
const SIMILAR: readonly (readonly [RegExp, string])[] = [
  [/[i1|]/g, "l"],
  [/0/g, "o"],
  [/rn/g, "m"],
  [/[‘’ʼ`´]/g, "'"],
  [/\p{Dash}/gu, "-"],
];

const skeletonOf = (name: string): string =>
  SIMILAR.reduce((text, [from, to]) => text.replaceAll(from, to), withoutLookAlikes(name).toLowerCase());

const cache = new Map<string, readonly string[]>();

/**
 * Two names look alike if they share one of these. One is made from the name as it is written, since a Greek Η
 * looks like an H. The other is made from its lower case, in which that letter looks like an n.
 */
function skeletonsOf(name: string): readonly string[] {
  const visible = (): string => name.normalize("NFKD").replaceAll(INVISIBLE, "");
  const skeletons = cache.get(name) ?? [visible(), visible().toLowerCase()].map(skeletonOf);
  cache.set(name, skeletons);
  return skeletons;
}

export function hasNamesake({ id, name }: Player, among: readonly Player[]): boolean {
  const own = skeletonsOf(name);
  return among.some((other) => other.id !== id && skeletonsOf(other.name).some((each) => own.includes(each)));
}
