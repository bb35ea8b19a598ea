import { rulesOfType } from "../../engine";
import { isOffered } from "../games/chosen";

/** The options of Foundry's Create dialog, with only the types of the games on offer. */
export function withOfferedTypes<Options>(types: readonly string[], options: Options): object & Options {
  return { types: types.filter((type) => type !== "base" && isOffered(rulesOfType(type))), ...options };
}
