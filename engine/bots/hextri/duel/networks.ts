import type { Network } from "../../network/network.ts";
import { storedNetworks } from "../../network/stored-weights.ts";
import weights from "../weights.json" with { type: "json" };
import { POLICY_SHAPE } from "./policy.ts";
import { VALUE_SHAPE } from "./value.ts";

export type Networks = Readonly<Record<"value" | "policy", Network>>;

/** The networks that `npm run train -- hextri` made. */
export const trainedNetworks = storedNetworks({ value: VALUE_SHAPE, policy: POLICY_SHAPE }, weights);
