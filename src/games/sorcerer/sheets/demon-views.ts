// What sheets show of demons and their abilities.
import { itemsOf, publicImage, publicName, timeLeft } from "../../../engine";
import { world } from "../../../foundry";
import { type ItemRow, itemRow } from "../../../ui";
import { type Character, CONTAINED, type Demon, isSorcerer } from "../characters";
import { abilitiesOf, type Ability, isConferred } from "../demons/abilities";
import { demonsOf, isBound } from "../demons/bonds";
import { DAY, termsOf } from "../demons/pacts";
import { passesForHuman } from "../demons/passing";
import { isRevealed } from "../demons/reveal";
import { demonFaults, desiresOf, PASSIVE, whoLeads } from "../demons/rules";
import { localize } from "../strings";
import type { SelectOptions } from "./parts";

export interface AbilityRow extends ItemRow {
  isLent: boolean;
  isPassive: boolean;
}

export function abilityRow(item: Ability["item"]): AbilityRow {
  const { effect, active, dice } = item.system;
  const isLent = isConferred(world, item);
  const isPassive = PASSIVE.includes(effect);
  const tags = [
    isLent && localize("sheet.conferred"),
    (isPassive || !active) && localize(active ? "sheet.passive" : "sheet.off"),
    dice > 0 && localize("diceCount", { count: dice }),
  ];
  return { ...itemRow(item, tags), isLent, isPassive };
}

export function termLeft(demon: Demon): string | undefined {
  const [term] = termsOf(demon);
  return term && localize("sheet.daysLeft", { count: Math.max(0, Math.ceil(timeLeft(world, term) / DAY)) });
}

/** All that a master learns of one of their demons. */
export interface ServantView extends Pick<Demon["system"], "desire" | "need" | "fed" | "fedOn" | "pact"> {
  /** What is left of its Pact's term. */
  term: string | undefined;
  isContained: boolean;
  uuid: string;
  img: string | null;
  name: string;
  abilities: AbilityRow[];
}

export function servantViews(master: Character): ServantView[] {
  const usable = abilitiesOf(world, master);
  return demonsOf(world, master).map((demon) => {
    const { uuid } = demon;
    const { desire, need, fed, fedOn, pact } = demon.system;
    const abilities = usable.filter((ability) => ability.demon?.uuid === uuid).map(({ item }) => abilityRow(item));
    return {
      uuid,
      img: publicImage(world, demon),
      name: publicName(world, demon),
      desire,
      need,
      fed,
      fedOn,
      pact,
      term: termLeft(demon),
      isContained: demon.statuses.has(CONTAINED),
      abilities,
    };
  });
}

/** What a demon's own sheet has besides. */
export interface DemonView {
  demon: true;
  isAngel: boolean;
  /** It has no master, and players can pick it only by a token. */
  isUnreached: boolean;
  masters: SelectOptions;
  leader: string;
  faults: string[];
  desires: { id: string; names: string[] };
}

export function demonView(demon: Demon): DemonView {
  const { system } = demon;
  const actors: unknown[] = [...world.all("Actor"), world.find(system.master)];
  const masters = Object.fromEntries(actors.filter(isSorcerer).map(({ uuid, name }) => [uuid, name]));
  return {
    demon: true,
    isAngel: system.origin === "angel",
    isUnreached:
      !demon.pack &&
      system.presence !== "gone" &&
      (!isBound(world, demon) || passesForHuman(world, demon)) &&
      !isRevealed(demon),
    masters: { "": localize("sheet.unbound"), ...masters },
    desires: { id: `desires-${demon.uuid.replaceAll(".", "-")}`, names: desiresOf(system.origin) },
    leader: isBound(world, demon) ? whoLeads(system.binding) : "",
    faults: demonFaults(system, itemsOf(demon, "sorcererAbility").length).map((rule) => localize(`faults.${rule}`)),
  };
}
