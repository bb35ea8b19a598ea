import { defineCrowd } from "../../engine";
import { Copy } from "../copy";
import { cutLoose } from "./copies";

export const crowd = defineCrowd(async (reader, source, uuid) => {
  await cutLoose(new Copy(source, uuid, undefined, reader));
  return source;
});
