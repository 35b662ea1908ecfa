/** Opens the organiser's tools for one fixture. */
export async function openFixtureTools(_championship: object, _game: string): Promise<void> {}
