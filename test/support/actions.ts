/** Presses one of the table's buttons or links, in the row or in the menu behind "More". */
export async function tableAction(screen, name) {
  const actions = screen.page.locator(".actions");
  const control = actions.getByRole("button", { name }).or(actions.getByRole("link", { name })).first();
  await screen.button("More").waitFor();
  if (!(await control.isVisible())) await screen.press(screen.button("More"));
  await screen.press(control);
}
