/** Calls `woken` whenever the tab comes back into view, out of sleep or onto a network. */
export function onWake(woken: () => void, signal: AbortSignal): void {
  const listener = (): void => void (document.hidden || woken());
  for (const type of ["visibilitychange", "resume"]) document.addEventListener(type, listener, { signal });
  for (const type of ["online", "pageshow"]) addEventListener(type, listener, { signal });
}
