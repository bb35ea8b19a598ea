import { type Deny, wordsOf } from "../../core/words";

const words = wordsOf("street");
export const { say, warnIf } = words;
export const deny: Deny = words.deny;
