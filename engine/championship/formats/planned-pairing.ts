/** A pairing that has no games yet. With one player it is a bye. */
export interface PlannedPairing {
  readonly round: number;
  readonly players: readonly string[];
  readonly group?: number;
  readonly slot?: number;
}

/** The pairings of the first list that the second lacks. Only their group and players matter. */
export function pairingsNotIn<Each extends PlannedPairing>(
  pairings: readonly Each[],
  others: readonly PlannedPairing[],
): Each[] {
  const keyOf = ({ group = 0, players }: PlannedPairing): string => `${group} ${players.toSorted().join()}`;
  const keys = new Set(others.map(keyOf));
  return pairings.filter((pairing) => !keys.has(keyOf(pairing)));
}
