import { UNREACHABLE } from "../../data/api/site-api.ts";
import { showToast } from "../../ui/toast.ts";
import { explain } from "../refusals.ts";

/** Opens a dialog once its code has arrived, or says that it has not. */
export async function openLazily<Module>(
  code: Promise<Module>,
  open: (module: Module) => unknown,
): Promise<void> {
  const module = await code.catch(() => undefined);
  if (module) await open(module);
  else showToast({ key: "unreachable", text: () => explain(UNREACHABLE) });
}
