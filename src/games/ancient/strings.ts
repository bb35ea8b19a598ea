import { localize as localizeShared, type Refuse, stringsOf } from "../../engine";

export { localize as localizeShared, refuse as refuseShared } from "../../engine";

const strings = stringsOf("ancient");

export const { localize, warnIf, optionsOf } = strings;
export const refuse: Refuse = strings.refuse;

/** What someone did, as the chronicle tells it. */
export function deedLine({ name }: { name: string }, text: string): string {
  return localizeShared("chronicle.line", { name, text });
}
