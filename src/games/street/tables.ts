// What a GM can import into a grimoire.
import { catastropheTable } from "./catastrophe-table";
import { spellTable } from "./spell-table";

export const tables = [spellTable, catastropheTable];
