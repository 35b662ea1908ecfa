// The second tap of a double tap lands on whatever the first one has put under the finger: a dialog's button, the
// next item of a list, the opposite of what was just done. So it is ignored on every control without `data-repeats`.

const CONTROLS = 'button, a[href], summary, label, input[type="checkbox"], input[type="radio"]';

/** Browsers count a mouse's clicks by the system's own settings. Not all of them count a finger's. */
const DOUBLE_TAP = { ms: 300, pixels: 24 };

const controlOf = (event: Event): Element | undefined =>
  event
    .composedPath()
    .find((target): target is Element => target instanceof Element && target.matches(CONTROLS));

export function ignoreSecondTaps(): void {
  let previous: { readonly event: PointerEvent; readonly control: Element | undefined } | undefined;
  let firstControl: Element | undefined;
  let isSecondTouch = false;
  const repeats = (control: Element | undefined): boolean =>
    control === firstControl && control?.hasAttribute("data-repeats") !== false;

  function onPointerDown(event: PointerEvent): void {
    const { event: last = event, control } = previous ?? {};
    firstControl = control;
    isSecondTouch =
      event.pointerType !== "mouse" &&
      last !== event &&
      last.pointerType === event.pointerType &&
      event.timeStamp - last.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP.pixels;
    // A board acts on pointer events, and may lie under a button that has just gone.
    if (isSecondTouch && firstControl && !repeats(controlOf(event))) event.stopPropagation();
  }

  function onClick(event: MouseEvent): void {
    // A click that a key has made has a `detail` of 0.
    const isSecond = event.detail > 1 || (event.detail === 1 && isSecondTouch);
    const control = controlOf(event);
    if (!isSecond || !control || repeats(control)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("pointerup", (event) => (previous = { event, control: controlOf(event) }), true);
  addEventListener("click", onClick, true);
}
