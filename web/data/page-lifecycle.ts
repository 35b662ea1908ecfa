/** Calls `woken` whenever the tab comes back into view, out of sleep or onto a network. */
export function onWake(woken: () => void, signal: AbortSignal): void {
  const listener = (): void => void (document.hidden || woken());
  for (const type of ["visibilitychange", "resume"]) document.addEventListener(type, listener, { signal });
  addEventListener("online", listener, { signal });
  // It also fires once when a document has first loaded, which is no return.
  addEventListener("pageshow", ({ persisted }) => persisted && listener(), { signal });
}
