import { type Refuse, stringsOf } from "../../engine";

export { localize as localizeShared, refuse as refuseShared } from "../../engine";

const strings = stringsOf("street");

export const { localize, warnIf } = strings;
export const refuse: Refuse = strings.refuse;
