import { type Refuse, stringsOf } from "../../engine";

const strings = stringsOf("wick");

export const { localize } = strings;
export const refuse: Refuse = strings.refuse;
