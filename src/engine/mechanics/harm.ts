// Taking harm and dying, as every game does them.
import { actionName, type AnyAction, type Basis, stringsKey } from "../actions/action";
import { defineDicelessAction } from "../actions/diceless";
import { type Change, setStatus } from "../changes/change";
import { hasHappenedSince, noteOccasion, Occasions } from "../changes/occasions";
import { type Consequence, defineConsequence, onLanding, type Outcome, request } from "../changes/outcome";
import { dataChoice } from "../choices/values";
import { endConditions, endConditionsEverywhere } from "../conditions/conditions";
import type { Offer } from "../content/card-content";
import { rulesOfType } from "../games/registry";
import { localize, localizeIfAny } from "../text/localize";
import { refusing } from "../text/refusal";
import type { ActorDoc, Ref } from "../world/documents";
import { findActor } from "../world/lookup";
import { DEAD, isDead } from "../world/statuses";
import { publicName } from "../world/tokens";
import { originalUuid, refTo } from "../world/uuid";
import { listAt } from "../world/values";
import type { World } from "../world/world";

export interface Wound<Facts = never> extends Outcome<Facts> {
  /** Nobody dies of it until a GM agrees. */
  isFatal: boolean;
  /** They weren't dying before it, so any older death request stays lapsed. */
  fells?: boolean;
}

const FALLS_PATH = "system.fallIds";

/** Makes a game's rule for a blow into something that `resolve` can return. A fatal one asks the GM for the death. */
export function defineHarm<Victim extends ActorDoc, Blow extends unknown[], Facts = never>(
  rule: (world: World, victim: Victim, ...blow: Blow) => Wound<Facts>,
): (victim: Ref<Victim>, ...blow: Blow) => Consequence<Facts> {
  return defineConsequence((world, victim: Victim, ...blow: Blow) => {
    const { isFatal, fells, changes = [], requests = [], ...wound } = rule(world, victim, ...blow);
    const death = isFatal && !isDead(victim) ? rulesOfType(victim.type)?.harm.death : undefined;
    const fate = onLanding((_world, stepId) => {
      const fallIds = [...listAt(victim, FALLS_PATH).map(String), ...(fells ? [stepId()] : [])];
      return { requests: death ? [...requests, request(death, victim, { fallIds })] : requests };
    });
    return { ...wound, changes: [...changes, ...(fells ? [noteFall(victim)] : []), fate] };
  });
}

/** Leaves any death request that has been made so far lapsed for good. */
export function noteFall({ uuid }: Ref): Consequence {
  return noteOccasion(refTo<ActorDoc<{ _source: { fallIds: string[] } }>>(uuid), FALLS_PATH);
}

/** Ends the conditions that any damage ends, in a game whose `conditionRules` offer that. */
export function endConditionsOnHarm(world: World, victim: ActorDoc): Change[] {
  return endConditions(world, victim, ({ terms }) => terms.endsOnHarm === true);
}

interface Death<Character> {
  id: string;
  actor: (actor: ActorDoc | null) => Character;
  /** Whether a fatal blow's harm is still on them. If not, its request lapses. */
  isDying?: (world: World, actor: Character) => boolean;
  /** What a death rests on, such as the wound. */
  builtOn?: (actor: Character) => Basis[];
  /** What else ends with them. */
  aftermath?: (world: World, actor: Character) => Change[];
  offers?: (actor: ActorDoc, world: World) => Offer[];
}

/** What any death does. An actor's unlinked tokens die with it. */
export function deathOf(world: World, actor: ActorDoc): Change[] {
  const lapsed = endConditionsEverywhere(
    world,
    ({ source, until }) => [source, originalUuid(source)].includes(actor.uuid) && until.sourceDies === true,
  );
  return [setStatus(actor, DEAD, true), ...lapsed];
}

/** For the `lapses` of whatever only the living can suffer or enjoy. */
export function lapsesWithDeath<Subject extends ActorDoc>({ actor }: { actor: Subject }): string | undefined {
  return isDead(actor) ? localize("lapses.dead") : undefined;
}

/** For the dialog of whatever would be wasted on the dead, before it is paid for. */
export function deadWarnings(world: World, targets: readonly ActorDoc[]): string[] {
  return targets.filter(isDead).map((target) => localize("things.toTheDead", { name: publicName(world, target) }));
}

/** A death request's note of its victim's falls. */
export const DEATH_CHOICES = { fallIds: dataChoice(Occasions) };

export function hasFallenSince(victim: ActorDoc, { fallIds }: { fallIds?: string[] }): boolean {
  return hasHappenedSince(fallIds, listAt(victim, FALLS_PATH));
}

/** The action that a game's `harm.death` names. A `deed` among its strings words it for the chronicle. */
export function defineDeath<Character extends ActorDoc>({
  id,
  actor,
  isDying,
  builtOn,
  aftermath,
  offers,
}: Death<Character>): AnyAction {
  return defineDicelessAction({
    id,
    gmOnly: true,
    actor: (given): ActorDoc => actor(given),
    choices: DEATH_CHOICES,
    check: refusing(lapsesWithDeath<ActorDoc>),
    lapses: ({ world, actor: dying, choices }) => {
      if (isDead(dying)) return localize("lapses.dead");
      const hasMovedOn = hasFallenSince(dying, choices);
      return hasMovedOn || isDying?.(world, actor(dying)) === false ? localize("lapses.recovered") : undefined;
    },
    plan: ({ world, actor: dying }) => ({
      changes: [...deathOf(world, dying), ...(aftermath?.(world, actor(dying)) ?? [])],
      builtOn: builtOn?.(actor(dying)),
    }),
    cardContent({ world, actor: { uuid, name } }) {
      const dead = findActor(world, uuid);
      const result = { text: localize(`${stringsKey(id)}.result`), tone: "bad" } as const;
      const standing = dead && isDead(dead) ? offers?.(dead, world) : undefined;
      const [summary = name] = localizeIfAny(`${stringsKey(id)}.deed`, { name });
      return { title: actionName(id), result, offers: standing, deed: "fell", summary };
    },
  });
}
