import { type Refuse, stringsOf } from "../../engine";

export { localize as localizeShared, refuse as refuseShared } from "../../engine";

const strings = stringsOf("openquest");
export const { localize, localizeIfAny, warnIf, optionsOf } = strings;
export const refuse: Refuse = strings.refuse;
