/** The name and box of each visible control at rest: a button shrinks while it is pressed, and grows back. */
export async function boxesOf(controls) {
  // A page learns of a new window size in its next frame, and may then show other controls.
  await controls.page().evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });
  return controls.filter({ visible: true }).evaluateAll(async (all) => {
    // A tap leaves a button pressed for a little longer than it takes to shrink.
    const isBusy = (control) =>
      control.matches(":active") || control.getAnimations().some((motion) => motion instanceof CSSTransition);
    while (all.some(isBusy)) await new Promise(requestAnimationFrame);
    return all.map((control) => ({
      name: control.ariaLabel ?? control.textContent.trim(),
      ...control.getBoundingClientRect().toJSON(),
    }));
  });
}
