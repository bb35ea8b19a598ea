// A card with many targets folds the rows that are settled into one line.
import type { Result } from "../content/card-content";
import { formatList } from "../text/format";
import { localize } from "../text/localize";
import type { Viewer } from "../world/world";
import { isAbout } from "./audience";
import { CardRecord, childrenOf, descendantsOf, stepAt } from "./record";

const MOST_ROWS_UNFOLDED = 4;
const OWN_ROWS_KEPT = 3;
const MOST_KINDS_TOLD = 4;
const MOST_NAMES_TOLD = 12;

/** What folding needs to know of a row on show. */
interface Foldable {
  id: number;
  name?: string;
  title?: string;
  result?: Result;
  isOpen?: boolean;
  offers?: unknown[];
  warnings?: string[];
}

export interface Fold {
  ids: Set<number>;
  summary: string;
}

/** Each of the action's own follow-ups folds with all that came of it. What wants this user's attention stays, as do their last few. */
export function foldOf({ world, user }: Viewer, record: CardRecord, shown: readonly Foldable[]): Fold | undefined {
  const byId = new Map(shown.map((row) => [row.id, row]));
  const branches = childrenOf(record, 0).flatMap((id) => {
    const head = byId.get(id);
    const rows = [id, ...descendantsOf(record, id)].flatMap((each) => byId.get(each) ?? []);
    return head && stepAt(record, id).actor !== record.steps[0].actor ? [{ head, rows }] : [];
  });
  const wantsAttention = ({ isOpen, offers, warnings }: Foldable): boolean =>
    isOpen === true || Boolean(offers?.length) || Boolean(warnings?.length);
  const quiet = branches.filter(({ rows }) => !rows.some(wantsAttention));
  const own = quiet.filter(({ rows }) => rows.some(({ id }) => isAbout(world, user, stepAt(record, id))));
  const settled = quiet.filter((branch) => !own.slice(-OWN_ROWS_KEPT).includes(branch));
  if (branches.length <= MOST_ROWS_UNFOLDED || settled.length < 2) return undefined;

  return {
    ids: new Set(settled.flatMap(({ rows }) => rows.map(({ id }) => id))),
    summary: summaryOf(settled.map(({ head }) => head)),
  };
}

/** A line for each outcome: who had it or, where they are too many to name, how many did. */
function summaryOf(rows: readonly Foldable[]): string {
  const outcomeOf = ({ result, title = "" }: Foldable): string => result?.text ?? title;
  const outcomes = [...new Set(rows.map(outcomeOf))];
  const isNamed = rows.length <= MOST_NAMES_TOLD;
  if (!isNamed && outcomes.length > MOST_KINDS_TOLD) return localize("card.folded", { count: rows.length });
  const lines = outcomes.map((outcome) => {
    const names = rows.filter((row) => outcomeOf(row) === outcome).map(({ name = "" }) => name);
    return localize(isNamed ? "card.foldedRow" : "card.foldedKind", {
      outcome,
      names: formatList(names),
      count: names.length,
    });
  });
  return lines.join("\n");
}
