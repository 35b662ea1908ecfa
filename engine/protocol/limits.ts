export const LIMITS = {
  nameCharacters: 32,
  chatCharacters: 500,
  /** A championship's name. */
  titleCharacters: 60,
  /** A request's body, or a message on the socket. */
  requestBytes: 16 * 1024,
  /** Every message to a socket is smaller than this, the gateway's frame size. */
  pushBytes: 32_000,
  /** One answer of the events route. */
  pageBytes: 256 * 1024,
  /** A game that reaches this many events ends and is ranked as it stands. */
  events: 10_000,
  /** A file of records that is read. */
  recordBytes: 1024 * 1024,
  /** In one record, with its variations. */
  recordMoves: 20_000,
  /** Variations inside one another. */
  nesting: 32,
  headerCharacters: 50_000,
  /** By one player. */
  offersInAPosition: 3,
  entrants: 20,
  /** How often one player may enter a championship, after withdrawing or being removed. */
  entriesOfOne: 3,
  /** A championship whose log has grown this long takes no more entries. */
  entryEvents: 500,
} as const;
