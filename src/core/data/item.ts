import { richText } from "./fields";
import { storedFields } from "./version";

const schema = () => ({ ...storedFields(), description: richText() });

/** The fields that every item's model starts with. */
export const itemFields = schema;
