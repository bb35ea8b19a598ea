import { itemsOf } from "../../../core/items";
import { findActor } from "../../../core/lookup";
import { publicImage, publicName } from "../../../core/public-face";
import { SorceriesActorSheet } from "../../../core/sheets/actor-sheet";
import { richTextView } from "../../../core/sheets/document-sheet";
import { itemRow } from "../../../core/sheets/item-views";
import { numberView } from "../../../core/sheets/numbers";
import { rowActions } from "../../../core/sheets/rows";
import { tabsOf } from "../../../core/sheets/tabs";
import { DEAD, statusesView } from "../../../core/statuses";
import { templatePath } from "../../../core/templates";
import { carriable } from "../actions/pools";
import {
  abilitiesOf,
  type Ability,
  amount,
  asCharacter,
  type Character,
  conditionOf,
  CONFUSED,
  CONTAINED,
  type Demon,
  demonsOf,
  isBound,
  isDemon,
  isSorcerer,
  MARKED,
  patronOf,
  penalties,
  score,
  scoreKey,
  strongest,
  toughness,
  valueOf,
  whoLeads,
} from "../characters";
import { turnOf } from "../rounds";
import { demonFaults, PASSIVE } from "../rules/demons";
import { RITUALS } from "../rules/moves";
import { PLAIN_SCORE, QUARTERS, SCORES } from "../rules/sorcerers";
import { turnView } from "../turns";
import { say, term } from "../words";
import { diagramView, listenToDiagram } from "./diagram";
import { sharedView } from "./parts";
import { openBuilder } from "./wizard";

type Means = "sorcererWeapon" | "sorcererPast" | "sorcererToken";

/** More boxes than this would be too small to count. */
const MAX_BOXES = 24;

/** The sheet of sorcerers, demons and everyone else. */
export class SorcererCharacterSheet extends SorceriesActorSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 860, height: 700 },
    actions: {
      ...rowActions,
      openBuilder,
    },
  };
  static override PARTS = { sheet: { template: templatePath("sorcerer/character") } };
  static override TABS = tabsOf("sorcerer", ["play", "diagram", "life", "effects"]);

  protected override readonly itemTypes = [
    "sorcererAbility",
    "sorcererWeapon",
    "sorcererPast",
    "sorcererToken",
  ] as const;

  /** The GM plays demons, whoever has rights to them. */
  protected override get showsOnlyPublic(): boolean {
    return super.showsOnlyPublic || (isDemon(this.actor) && !game.user.isGM);
  }

  protected override publicView(): { subtitle: string; text: string } {
    return { subtitle: "", text: asCharacter(this.actor).system.looks };
  }

  protected override async view(): Promise<object> {
    const actor = asCharacter(this.actor);
    const { diagram, ...tabs } = this._prepareTabs("primary");
    const rows = (type: Means): object[] =>
      itemsOf(actor, type).map((item) => {
        const damage = "damage" in item.system ? String(item.system.damage) : "";
        return itemRow(item, [say(`sheet.${type}`, { damage, dice: item.system.dice })]);
      });
    const soul = score(actor, "humanity");
    const key = scoreKey(actor, "humanity");
    const turn = turnOf(actor);
    const patron = patronOf(actor);
    const [demons, usable] = [demonsOf(actor), abilitiesOf(actor)];
    return {
      ...sharedView(this),
      ...(isSorcerer(actor) ? { sorcerer: true, ...diagramView(this) } : { tabs }),
      ...(isDemon(actor) && demonView(actor)),
      seal: {
        ...numberView(actor, `system.${key}`, term(key)),
        left: soul !== amount(actor, key) && say("sheet.left", { count: soul }),
      },
      isLost: soul === 0 && !isDemon(actor),
      isBlank: this.isEditable && isSorcerer(actor) && !actor.system.kicker && demons.length === 0,
      scores: [...SCORES, ...(isDemon(actor) ? [] : ["cover"])].map((id) => ({
        ...numberView(actor, `system.${id}`, term(scoreKey(actor, id))),
        id,
        descriptor: valueOf(actor, `${id}Is`),
        hint: say(id === "cover" ? "hints.coverIs" : amount(actor, id) > PLAIN_SCORE ? "sheet.two" : "sheet.one"),
      })),
      wounds: woundsView(actor),
      priceName: term(scoreKey(actor, "price")),
      quarters: QUARTERS.map((id) => term(scoreKey(actor, id))),
      kept: carriable(actor),
      statuses: statusesView(actor, [CONFUSED, MARKED, DEAD, CONTAINED], isDemon(actor) ? [CONTAINED] : []),
      turn: turn && turnView(turn),
      patron: patron && publicName(patron),
      rituals: RITUALS,
      demons: demons.map((demon) => {
        const { uuid, system } = demon;
        const abilities = usable.filter((ability) => ability.demon?.uuid === uuid).map(({ item }) => abilityRow(item));
        const { desire, need, fed, fedOn, pact } = system;
        return { uuid, img: publicImage(demon), name: publicName(demon), desire, need, fed, fedOn, pact, abilities };
      }),
      abilities: itemsOf(actor, "sorcererAbility").map(abilityRow),
      weapons: rows("sorcererWeapon"),
      pasts: rows("sorcererPast"),
      tokens: rows("sorcererToken"),
      notes: await richTextView(this, "system.notes"),
    };
  }

  protected override async _onRender(...args: Parameters<SorceriesActorSheet["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    listenToDiagram(this);
  }
}

function abilityRow(item: Ability["item"]): object {
  const { effect, conferred, active, dice } = item.system;
  const { parent } = item;
  const isLent = conferred && isDemon(parent) && isBound(parent);
  const isPassive = PASSIVE.includes(effect);
  const tags = [
    isLent && say("sheet.conferred"),
    isPassive && say(active ? "sheet.passive" : "sheet.off"),
    dice > 0 && say("diceCount", { count: dice }),
  ];
  return { ...itemRow(item, tags), isLent, isPassive };
}

/** Boxes up to twice Stamina. A player's leave out what a demon's Big adds, which would tell its Power. */
function woundsView(actor: Character): object {
  const isVeiled = !game.user.isGM && strongest(actor, "big")?.demon !== undefined;
  const stamina = isVeiled ? score(actor, "stamina") : toughness(actor);
  const box = (index: number): string =>
    index < amount(actor, "lasting") ? "full" : index < penalties(actor) ? "extra" : "";
  const length = 2 * stamina > MAX_BOXES ? 0 : stamina;
  return {
    halves: [0, length].map((from) => Array.from({ length }, (_, index) => box(from + index))),
    condition: say(`conditions.${conditionOf(actor)}`),
    limits: say(isVeiled ? "sheet.bigLimits" : "sheet.limits", { hurts: stamina + 1, helpless: 2 * stamina + 1 }),
  };
}

function demonView(demon: Demon): object {
  const { system } = demon;
  const actors: (Actor.Implementation | null)[] = [...game.actors.contents, findActor(system.master)];
  const masters = Object.fromEntries(actors.filter(isSorcerer).map(({ uuid, name }) => [uuid, name]));
  return {
    demon: true,
    isAngel: system.origin === "angel",
    masters: { "": say("sheet.unbound"), ...masters },
    leader: isBound(demon) ? whoLeads(demon) : "",
    faults: demonFaults(system, itemsOf(demon, "sorcererAbility").length).map((rule) => say(`faults.${rule}`)),
  };
}
