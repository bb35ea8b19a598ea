// The controls of a roll's dialog.
import { targetsField } from "../../../core/actions/targets";
import { itemsOf } from "../../../core/items";
import { findActor } from "../../../core/lookup";
import type { Field, Option } from "../../../core/sheets/fields";
import { MAX_DICE } from "../../../dice/formula";
import {
  abilitiesOf,
  abilityNamed,
  amount,
  type Character,
  demonsOf,
  isDemon,
  isSorcerer,
  others,
  othersTargeted,
  patronOf,
  rollable,
  scoreKey,
  strongest,
  valueOf,
} from "../characters";
import { moveOf, PACT_PARTS, SITUATIONS } from "../rules/moves";
import { house, playing } from "../setting";
import { optionalSelect, optionsOf, say, selectField, term, toggleField, wholeField } from "../words";
import type { Choices } from "./choices";
import { carriable } from "./pools";
import { failuresAt } from "./stakes";

/** The hotbar names an item by its id, which is then `picked`. */
export function named(rows: readonly { name: string; id?: string | null; uuid?: string }[], picked?: string): Option[] {
  return rows.map(({ name, id, uuid }) => ({ value: picked && id === picked ? picked : (uuid ?? name), label: name }));
}

function kindOf(actor: Character, id: string, item: unknown): string {
  return id === "use" ? (abilityNamed(actor, String(item))?.item.system.effect ?? "other") : id;
}

/** A sorcerer can pick their own demons, wherever those are. */
function inReach(actor: Character, chosen: readonly string[]): Character[] {
  return others(actor, [...chosen, ...demonsOf(actor).map(({ uuid }) => uuid)]);
}

export function scoreField(actor: Character): Field {
  return selectField(
    "score",
    rollable(actor).map(({ value, label, dice }) => ({
      value,
      label,
      score: isDemon(actor) && !game.user.isGM ? "" : String(dice),
    })),
  );
}

export function diceField(name: string): Field {
  return wholeField(name, { min: -MAX_DICE });
}

export function damageField(): Field[] {
  return optionalSelect("damage", named(house().damage));
}

/** Carried victories, bonus dice and the Price. */
export function poolFields(actor: Character): Field[] {
  const kept = carriable(actor).map(({ id, label, dice }) => ({ value: id, label: `+${dice} ${label}` }));
  const dice = amount(actor, "price");
  const price: Field = {
    ...toggleField("price", valueOf(actor, "priceIs") ? { hint: String(valueOf(actor, "priceIs")) } : {}),
    label: `${term(scoreKey(actor, "price"))} −${dice}`,
  };
  return [...optionalSelect("carry", kept), diceField("bonus"), ...(dice > 0 ? [price] : [])];
}

function askedFields(name: string, actor: Character, c: Choices): Field[] {
  const demon = findActor(c.targets[0]);
  switch (name) {
    case "item":
      return optionalSelect(name, named(itemsOf(actor, "sorcererWeapon"), c.item), say("bareHands"));
    case "into":
      return optionalSelect(name, named(itemsOf(actor, "sorcererToken")));
    case "damage":
      return damageField();
    case "term":
    case "task":
      return [selectField(name, named(house().pacts.filter(({ kind }) => kind === name)))];
    case "situation":
      return playing("sword") ? [selectField(name, optionsOf("situations", SITUATIONS))] : [];
    case "trade":
      return playing("sword") ? [wholeField(name)] : [];
    case "grace":
      return patronOf(actor) ? [toggleField(name)] : [];
    case "freely":
      return isDemon(demon) && demon.system.master === actor.uuid ? [wholeField(name)] : [];
    case "helpers": {
      const circle = inReach(actor, c.helpers).filter(isSorcerer);
      return circle.length > 0 ? [{ ...targetsField(circle, { label: term(name) }), name }] : [];
    }
    default:
      return [name === "locks" || name === "perceiving" ? toggleField(name) : wholeField(name)];
  }
}

export function moveFields(actor: Character, id: string, c: Choices): Field[] {
  const kind = kindOf(actor, id, c.item);
  const { own, needs, bare, asks = [], against, inward } = moveOf(kind);
  const isAlone = ["willpower", "improve"].includes(kind) || against?.includes("grace");
  const wantsDemon = needs === "demon" || bare;
  const pickable = inReach(actor, c.targets).filter((each) => !wantsDemon || isDemon(each));
  const picker = targetsField(pickable, { many: false, label: term(wantsDemon ? "demon" : "opponent") });
  // A radio button can't be unticked, so once someone is picked there is a way back to nobody.
  if (!needs && c.targets.length > 0 && picker.type === "pick")
    picker.options.push({ value: "", label: say("nobody") });
  const extras = [
    ...poolFields(actor),
    ...(kind !== "boost" && strongest(actor, "boost") ? [toggleField("boost")] : []),
    ...(playing("sword") ? optionalSelect("token", named(itemsOf(actor, "sorcererToken"))) : []),
    ...(playing("sword") && isSorcerer(actor) ? [toggleField("worsen")] : []),
  ];
  const fields = [
    ...(isAlone ? [] : [picker]),
    ...(isAlone || needs || c.targets.length > 0
      ? []
      : [wholeField("against", inward ? { hint: say("hints.againstSelf") } : {})]),
    ...(id === "use"
      ? [
          selectField(
            "item",
            named(
              abilitiesOf(actor).map(({ item }) => item),
              c.item,
            ),
          ),
        ]
      : []),
    ...(!own || kind === "improve" ? [scoreField(actor)] : []),
    ...(bare ? (c.next ? [] : [diceField("bonus")]) : extras),
    ...asks.flatMap((name) => askedFields(name, actor, c)),
  ];
  // Controls of one kind go together, so that the short ones can share rows.
  const place = ({ type }: Field): number => ["pick", "select", "whole", "toggle"].indexOf(type);
  return fields.toSorted((a, b) => place(a) - place(b));
}

/** What the world remembers of this sorcerer and that demon. */
function remembered(actor: Character, id: string, [uuid = ""]: readonly string[]): Partial<Choices> {
  const demon = findActor(uuid);
  const trueName = isDemon(demon) && demon.system.master === actor.uuid ? demon.system.named : 0;
  return { retries: failuresAt(actor, id, uuid).length, trueName };
}

export function suggestMove(actor: Character, id: string, given: Record<string, unknown>): Partial<Choices> {
  const { bare, needs, own } = moveOf(kindOf(actor, id, given.item));
  const fits = (uuid: string): boolean => needs !== "demon" || isDemon(findActor(uuid));
  const seen = bare || given.against ? [] : othersTargeted(actor).filter(fits).slice(0, 1);
  const [term = "", task = ""] = PACT_PARTS.map((part) => house().pacts.find(({ kind }) => kind === part)?.name);
  const past = itemsOf(actor, "sorcererPast").find((each) => each.id === given.item || each.uuid === given.item);
  return {
    targets: seen,
    ...((!own || id === "use") && { score: past?.uuid ?? (id === "attack" ? "stamina" : "will") }),
    ...(id === "use" && { item: abilitiesOf(actor)[0]?.item.uuid ?? "" }),
    ...(id === "pact" && { term, task }),
    ...(id === "willpower" && { wanted: 1 }),
    ...remembered(actor, id, Array.isArray(given.targets) ? given.targets.map(String) : seen),
  };
}

export function reviseMove(actor: Character, id: string, c: Choices, changed: string): Partial<Choices> {
  return changed === "targets" ? { targets: c.targets.filter(Boolean), ...remembered(actor, id, c.targets) } : {};
}
