import { run } from "./command.ts";
import { FakeAccount } from "./fake-account.ts";
import { startRehearsal } from "./rehearsal.ts";
import { scratchFolder, startSite } from "./site.ts";

/** Each starts a site, with a `hexroom` that runs a command on it. */
export const HOSTS_WITH_COMMANDS = {
  async "a data folder whose server is running"() {
    const data = scratchFolder();
    return { ...(await startSite({ data })), hexroom: (...args) => run([...args, "--data", data]) };
  },
  async "a deployed stack"(assembly) {
    const [site, account] = [await startRehearsal(assembly()), await FakeAccount.start()];
    account.have("Club", assembly().template);
    account.dynamoEndpoint = site.dynamoEndpoint;
    return { ...site, hexroom: (...args) => account.hexroom([...args, "--stack", "Club"]) };
  },
};
