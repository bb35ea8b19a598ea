import { DEAD, defineCrowd } from "../../engine";
import { Copy } from "../copy";
import { foundryGameOf } from "../games/games";
import { cutLoose } from "./copies";

export const crowd = defineCrowd(async (reader, source, uuid) => {
  const [copy, rules] = [new Copy(source, uuid, undefined, reader), foundryGameOf(String(source.type))];
  await cutLoose(copy);
  rules?.makeFresh?.(copy);
  for (const id of [DEAD, ...(rules?.statuses ?? []).map((status) => status.id)]) copy.dropStatus(id);
  return source;
});
