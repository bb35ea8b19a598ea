export const FOUNDRY_TRACKER = "foundryvtt/foundryvtt";

/** Files of a declared source, or an issue or pull request with the generations that it speaks of. */
export type Citation = { source: string; files: string[] } | { repository: string; number: number; versions: number[] };

const THREAD = /^(?:([\w.-]+\/[\w.-]+) )?(?:issue|pull) (\d+)(?: on (13|14|13 and 14))?$/;
const FILES = /^(\w+) (\S+\.\w+(?:, \S+\.\w+)*)$/;

/** Reads evidence such as "5e utils.mjs, dnd5e.mjs; issue 11442; owner/name pull 7 on 14". */
export function citationsIn(evidence: string, sources: string[]): Citation[] {
  return evidence.split(/;\s+/).map((text) => {
    const [, repository = FOUNDRY_TRACKER, number, versions] = THREAD.exec(text) ?? [];
    if (number) return { repository, number: Number(number), versions: versions?.split(" and ").map(Number) ?? [] };

    const [, source, files] = FILES.exec(text) ?? [];
    if (!source || !files) throw new Error(`"${text}" is neither "SOURCE FILE, FILE" nor "issue NUMBER".`);
    if (!sources.includes(source)) throw new Error(`"${source}" is not one of the sources.`);
    return { source, files: files.split(", ") };
  });
}
