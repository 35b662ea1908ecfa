// Recognises the second tap of a double tap on the board. It listens on the window, because the first tap may have
// been on a button that covered the board.
const DOUBLE_TAP = { ms: 300, pixels: 16 };

let clickCount = 0;
let lastRelease: PointerEvent | undefined;
let isSecondTouch = false;

function onPointerDown({ timeStamp, clientX, clientY }: PointerEvent): void {
  isSecondTouch =
    lastRelease !== undefined &&
    timeStamp - lastRelease.timeStamp < DOUBLE_TAP.ms &&
    Math.hypot(clientX - lastRelease.clientX, clientY - lastRelease.clientY) < DOUBLE_TAP.pixels;
}

addEventListener("mousedown", ({ detail }) => (clickCount = detail), true);
addEventListener("pointerup", (up) => (lastRelease = up), true);
addEventListener("pointerdown", onPointerDown, true);

/** Ask when the press ends. The browser counts a mouse's clicks by the system's settings, but not a finger's. */
export const isSecondTap = (down: PointerEvent): boolean =>
  down.pointerType === "mouse" ? clickCount > 1 : isSecondTouch;
