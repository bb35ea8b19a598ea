import { type Refuse, stringsOf } from "../../engine";

const strings = stringsOf("wick");

export const { localize, warnIf } = strings;
export const refuse: Refuse = strings.refuse;
