import { findCircles } from "../lint/circles.ts";
import { ToolError } from "../shared/errors.ts";
import { projectRoot } from "../shared/files.ts";

/** Part of `npm run lint`. It is no rule of oxlint's, which sees one file at a time. */
export function circles(): void {
  const reports = findCircles(projectRoot);
  if (reports.length > 0) throw new ToolError(`These imports run in a circle.\n\n${reports.join("\n\n")}`);
}
