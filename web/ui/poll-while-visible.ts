/** Calls `refresh` at an interval while some of the element is in the window and the tab is in view. */
export function pollWhileVisible(
  element: Element,
  refresh: () => unknown,
  intervalMs: number,
  signal: AbortSignal,
): void {
  let isInWindow = false;
  const observer = new IntersectionObserver(
    (entries) => (isInWindow = entries.at(-1)?.isIntersecting === true),
  );
  observer.observe(element);
  const timer = setInterval(() => isInWindow && !document.hidden && refresh(), intervalMs);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    clearInterval(timer);
  });
}
