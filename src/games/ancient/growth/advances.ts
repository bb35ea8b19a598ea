// All that a sorcerer can spend experience on.
import {
  adjust,
  type Advance,
  basis,
  type Change,
  create,
  type GrowthRules,
  itemsOf,
  nextSort,
  type PathIn,
  setListed,
  storedNumber,
  type World,
} from "../../../engine";
import { abilitiesByName, asCharacter, type Character, type Trait, WILLPOWER } from "../characters";
import { ATTRIBUTES } from "../scores";
import { localize, warnIf } from "../strings";
import { motePool, MOTES, type TraitKind } from "../traits/rules";
import { priceOf, priceOfDot, type Rate } from "./costs";

const DOTS = [1, 2, 3, 4, 5];

function advance(id: string, label: string, cost: number): Omit<Advance, "changes"> {
  return { id, kind: localize(`advances.${id.split(".")[0]}`), label, cost, note: localize("ours.costs") };
}

function rising(from: number, most = DOTS.length): Pick<Advance, "rise" | "warning"> {
  return { rise: { from, to: from + 1 }, warning: warnIf(from >= most, "pastUsual", { most })[0] };
}

function scoreAdvances(world: World, actor: Character): Advance[] {
  const dot = (kind: string, name: string, rate: Rate, path: PathIn<Character, number>, ...more: Change[]): Advance => {
    const from = storedNumber(actor, path);
    return {
      ...advance(`${kind}.${name}`, localize(`names.${name}`), priceOfDot(world, rate, from)),
      ...rising(from, name === "willpower" ? 10 : undefined),
      builtOn: [basis(actor, path)],
      changes: () => [adjust(actor, path, 1), ...more],
    };
  };
  const stored = actor._source.system;
  const newMotes = motePool({ ...stored, essence: stored.essence + 1 }) - motePool(stored);
  return [
    ...ATTRIBUTES.map((id) => dot("attributes", id, "attribute", `system.attributes.${id}`)),
    ...abilitiesByName().map((id) => dot("abilities", id, "ability", `system.abilities.${id}.rating`)),
    dot("powers", "willpower", "willpower", "system.willpower.max", adjust(actor, WILLPOWER, 1)),
    ...(stored.powerStat > 0
      ? []
      : [dot("powers", "essence", "essence", "system.essence", adjust(actor, MOTES, newMotes))]),
  ];
}

function specialtyAdvances(world: World, actor: Character): Advance[] {
  return abilitiesByName().map((ability) => ({
    ...advance(
      `specialties.${ability}`,
      localize("specialties.in", { ability: localize(`names.${ability}`) }),
      priceOf(world, "specialty"),
    ),
    asksName: localize("specialties.name"),
    warning: warnIf(storedNumber(actor, `system.abilities.${ability}.rating`) === 0, "noDots")[0],
    changes: (name) => [setListed(actor, "system.specialties", { id: world.newId(), ability, name }, true)],
  }));
}

function traitRate({ kind, favoured }: { kind: Exclude<TraitKind, "flaw">; favoured: boolean }): Rate {
  return kind === "charm" && favoured ? "favoured" : kind;
}

function traitRise(world: World, trait: Trait): Advance[] {
  const { kind, favoured, rating } = trait.system;
  if (kind === "flaw") return [];
  const cost = kind === "background" ? priceOfDot(world, kind, rating) : priceOf(world, traitRate({ kind, favoured }));
  const path = "system.rating";
  const changes = (): Change[] => [adjust(trait, path, 1)];
  return [
    { ...advance(`traits.${trait.id}`, trait.name, cost), ...rising(rating), builtOn: [basis(trait, path)], changes },
  ];
}

/** A Background starts at one dot. A Charm or a merit is bought whole. */
function newTraits(world: World, actor: Character): Advance[] {
  const offer = (kind: Exclude<TraitKind, "flaw">, rating: number, favoured = false): Advance => {
    const rate = traitRate({ kind, favoured });
    const cost = kind === "background" ? priceOfDot(world, kind, 0) : priceOf(world, rate, rating);
    const source = { type: "ancientTrait", sort: nextSort(actor), system: { kind, rating, favoured } };
    return {
      ...advance(`traits.${rate}${rating}`, localize(`newTraits.${rate}`, { rating }), cost),
      asksName: localize("fields.called"),
      changes: (name) => [create("Item", actor, world.newId(), { ...source, name })],
    };
  };
  return [
    ...DOTS.map((dots) => offer("charm", dots)),
    ...DOTS.map((dots) => offer("charm", dots, true)),
    offer("background", 1),
    ...DOTS.map((dots) => offer("merit", dots)),
  ];
}

export const growth: GrowthRules = {
  points: "system.experience",
  usualAward: 3,
  advice: () => localize("ours.award"),
  advances(world, document) {
    const actor = asCharacter(document);
    return [
      ...scoreAdvances(world, actor),
      ...specialtyAdvances(world, actor),
      ...itemsOf(actor, "ancientTrait").flatMap((trait) => traitRise(world, trait)),
      ...newTraits(world, actor),
    ];
  },
};
