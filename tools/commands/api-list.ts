import { checkList } from "../api-list/check.ts";
import { checkPage, PAGE_FILE, writePage } from "../api-list/page.ts";
import { readApiList, rowsOf } from "../api-list/read.ts";
import { parseArguments } from "../shared/arguments.ts";
import { projectRoot } from "../shared/files.ts";

export function apiList(args: string[]): void {
  const { values } = parseArguments("npm run api-list -- [--check]", { args, options: { check: { type: "boolean" } } });
  const list = readApiList(projectRoot);
  checkList(list);
  if (!values.check) writePage(projectRoot, list);
  checkPage(projectRoot, list);
  console.log(`${PAGE_FILE} agrees with the ${rowsOf(list).length} rows of its data file.`);
}
