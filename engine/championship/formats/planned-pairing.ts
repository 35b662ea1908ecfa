/** A pairing that has no games yet. With one player it is a bye. */
export interface PlannedPairing {
  readonly round: number;
  readonly players: readonly string[];
  readonly group?: number;
  readonly slot?: number;
}

/** The pairings of the first list that the second lacks. The order of the two players does not matter. */
export function pairingsNotIn<Each extends PlannedPairing>(
  pairings: readonly Each[],
  others: readonly PlannedPairing[],
): Each[] {
  const keyOf = ({ group = 0, round, players }: PlannedPairing): string =>
    `${group} ${round} ${players.toSorted().join()}`;
  const keys = new Set(others.map(keyOf));
  return pairings.filter((pairing) => !keys.has(keyOf(pairing)));
}
