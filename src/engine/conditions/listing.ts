// The conditions on an actor, as one user is shown them on a sheet, a token or the tracker.
import { Condition } from "../changes/condition";
import { isSecretThing, rulesOfType } from "../games/registry";
import type { ConditionKind, ConditionLook, ConditionSave } from "../games/rules";
import { localize } from "../text/localize";
import { canSee, ownersOf } from "../visibility/visibility";
import type { ActorDoc } from "../world/documents";
import { findActor } from "../world/lookup";
import { isConcealed, publicName } from "../world/tokens";
import type { Viewer } from "../world/world";
import { wornBy } from "./carried";
import { conditionsOn } from "./conditions";
import { timeLeftText } from "./durations";
import { GENERAL, USUAL_CONDITION_ICON } from "./general";
import { END_CONDITIONS } from "./pending";
import { whoKnowsChanges } from "./scores";
import { saveToEnd } from "./stakes";
import { termsLines } from "./words";

export interface ShownCondition extends ConditionLook {
  id: string;
  /** What it does, for those who may know. */
  lines: string[];
  source?: string;
  left?: string;
  /** Other players don't see it. */
  secret: boolean;
  /** Its token shows it by a status already, or it lasts as long as something is worn. */
  needsNoIcon: boolean;
  save?: ConditionSave;
}

type Looker = Pick<Viewer, "world" | "user">;

export function conditionsShown(viewer: Looker, bearer: ActorDoc): ShownCondition[] {
  const kinds: ConditionKind<unknown>[] = [GENERAL, ...(rulesOfType(bearer.type)?.conditions ?? [])];
  const lasting = kinds.flatMap((kind) =>
    conditionsOn(bearer, kind).flatMap((each) => shown(viewer, bearer, kind, each)),
  );
  if (!canSee(viewer, whoKnowsChanges(bearer, false))) return lasting;
  const worn = wornBy(bearer).map(({ item, ...carried }, place) => ({
    id: `${item.id} ${place}`,
    name: carried.name,
    img: carried.img ?? item.img ?? USUAL_CONDITION_ICON,
    lines: termsLines(bearer.type, { ...carried, save: undefined }),
    source: item.name,
    secret: isSecretThing(viewer.world, bearer, item),
    needsNoIcon: true,
  }));
  return [...lasting, ...worn.filter(({ secret }) => !secret || canSee(viewer, ownersOf(bearer)))];
}

function shown(
  viewer: Looker,
  bearer: ActorDoc,
  kind: ConditionKind<unknown>,
  condition: Condition<unknown>,
): ShownCondition[] {
  const { world } = viewer;
  const look = kind.look?.(world, condition, bearer);
  const secret = condition.secret || kind.hidesStatus?.(world, condition) === true;
  if (!look || (secret && !canSee(viewer, ownersOf(bearer)))) return [];
  if (look.knownTo && !canSee(viewer, look.knownTo)) return [];

  const general = conditionsOn(bearer, GENERAL).find(({ id }) => id === condition.id);
  const terms = general?.terms ?? { note: look.note };
  const knowsChanges = canSee(viewer, whoKnowsChanges(bearer, secret));
  return [
    {
      ...look,
      id: condition.id,
      lines: termsLines(bearer.type, knowsChanges ? terms : { ...terms, changes: [] }),
      source: sourceText(viewer, condition, secret, general?.terms.origin),
      left: timeLeftText(world, bearer, condition),
      secret,
      needsNoIcon: !secret && kind.status?.(condition) !== undefined,
      save: general && saveToEnd(bearer, general),
      end: general ? { action: END_CONDITIONS, choices: { ended: [condition.id] } } : look.end,
    },
  ];
}

function sourceText(
  viewer: Looker,
  condition: Condition<unknown>,
  secret: boolean,
  origin?: string,
): string | undefined {
  const { world } = viewer;
  const source = findActor(world, condition.source);
  const isHidden = secret || (source !== null && isConcealed(world, source));
  if (isHidden && !canSee(viewer, ownersOf({ uuid: condition.source }))) return undefined;
  const thing = origin === condition.name ? undefined : origin;
  if (!source) return thing;
  const name = publicName(world, source);
  return thing ? localize("conditions.whose", { thing, name }) : name;
}
