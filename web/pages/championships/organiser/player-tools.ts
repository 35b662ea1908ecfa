/** Asks whether to remove or withdraw an entrant. `player` is their id. */
export async function openPlayerTools(_championship: object, _player: string): Promise<void> {}
