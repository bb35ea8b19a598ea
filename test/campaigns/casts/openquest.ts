import { canAct, conditionsOn, everyActor, isDead, type Step } from "../../../src/engine/index.ts";
import type { Campaign } from "../campaign.ts";
import {
  type Cast,
  DISGUISE,
  enter,
  enterDisguised,
  enterHidden,
  give,
  HIDDEN_NPC,
  itemOfType,
  number,
  type Secret,
} from "../cast.ts";

const SORCERERS = ["Annis Marrow", "Tobit Fenn", "Doctor Compline"];
/** These lead to actions that no other spell does. */
const RARE_SPELLS = ["Ward", "Project", "Affliction"];
const HUSH = "Hushword";
const MAGIC = /\.(?:cast|finish|release|join|lead|keep|answer|pay|strain|sense|abandon|assail|enchant|destroy|claim)$/;

/** Annis's Sorcery. None of her other skills has this score. */
const SORCERY = 73;

/** Whether a row of hers shows her magic. Two that the table must see may do so only by their words. */
function showsMagic({ action, choices, name, overruled }: Step, text: string): boolean {
  if (choices.skill !== "sorcery") return MAGIC.test(action);
  // A GM can overrule to any number, hers among them.
  if (action === "openquest.initiative") return !overruled && text.includes(`Acts on ${SORCERY}`);
  return action !== "openquest.contest" || new RegExp(`${name}\\s+(?:Sorcery|wins)`).test(text);
}

function secretSorcerer(uuid: string): Secret {
  return {
    name: "a secret sorcerer",
    knownTo: ["Player1"],
    isIn: (text) => text.includes(HUSH),
    isInRows: (rows, text) =>
      rows.some((row) => row.actor === uuid && text.includes(row.name) && showsMagic(row, text)),
    // Whoever casts with a partner, or hands on a thing that they made, has let them know.
    isKept: ({ records, revealed }) =>
      ![...records].some(([id, { steps }]) => {
        const isShared = revealed.has(id) || steps.some(({ action }) => /\.(?:join|move|give)$/.test(action));
        return isShared && JSON.stringify(steps).includes(uuid);
      }),
  };
}

/** Random play seldom has the one whom a Ward names attack its bearer, or a secret sorcerer end a spell on a player. */
async function wardTobit({ gm, world, luck }: Campaign): Promise<void> {
  const everyone = everyActor(world).filter(({ type }) => type.startsWith("openquest"));
  const [bearer, annis] = ["Tobit Fenn", "Annis Marrow"].map(
    (name) => everyone.find(({ prototypeToken }) => prototypeToken.name === name)!.uuid,
  );
  const lasting = { kind: "running", began: 0, skipped: 0, until: { time: 3000 } };
  const ward = { kind: "ward", against: everyone.map(({ uuid }) => uuid) };
  const conditions = [
    { ...lasting, id: world.newId(), name: "Ward", source: bearer, secret: luck.has("secret ward", 0.5), terms: ward },
    { ...lasting, id: world.newId(), name: "Fool", source: annis, secret: true, terms: { kind: "fool", against: [] } },
  ];
  await gm.update(bearer!, { "system.conditions": conditions });
}

const change = (key: string, by: number) => ({ path: `system.${key}`, by });

const WRITTEN = [
  { name: "Slowed", unit: "rounds", amount: "1d4", changes: [change("modifiers.defence", -20)], save: "resilience" },
  { name: "Bound", unit: "turns", amount: "1", cannotAct: true, avoidedBy: "athletics" },
  {
    name: "Withered",
    unit: "hours",
    amount: "12",
    changes: [change("characteristics.con", -4), change("modifiers.healing", -9)],
  },
  { name: "Keen", unit: "scene", changes: [change("modifiers.attacks", 20), change("modifiers.damage", 1)] },
  { name: "Dazed", unit: "rest", changes: [change("modifiers.casting", -20)], avoidedBy: "persistence" },
  { name: "Barked", unit: "source", changes: [change("modifiers.armour", 2)], endsOnHarm: true },
];

/** Gives people spells and things of the GM's own making, and now and then other prices. */
async function giveHomeMade({ gm, world, luck }: Campaign): Promise<void> {
  const make = (holder: string, name: string, type: string, triggers: string[], system: object = {}) => {
    const actor = everyActor(world).find(
      (each) => each.type.startsWith("openquest") && each.prototypeToken.name === holder,
    )!;
    const carries = ["first", "second"].map((place) => {
      const about = `${holder} ${type} ${place}`;
      const isMagic = "kind" in system && luck.has(`${about} shares`, 0.4);
      const written = { ...luck.oneOf(about, WRITTEN), trigger: luck.oneOf(`${about} trigger`, triggers) };
      // The editor names a new condition after its item.
      return isMagic && written.trigger !== "worn" ? { ...written, name, unit: "spell" } : written;
    });
    return gm.createIn(actor.uuid, "Item", { name, type, system: { ...system, carries } });
  };
  const recipe = (about: string) => ({
    cost: luck.between(`${about} cost`, 0, 3),
    damage: luck.oneOf(`${about} damage`, ["", "1d4+1"]),
    resistance: luck.oneOf(`${about} resistance`, ["none", "dodge", "persistence", "resilience"]),
    aim: luck.oneOf(`${about} aim`, ["foes", "foes", "friends", "caster"]),
  });
  const ofSpells = ["targets", "user", "hit", "failedSave"];
  for (const holder of SORCERERS) {
    const name = holder === "Annis Marrow" ? `${HUSH} Treacle` : "Treacle";
    const kind = luck.oneOf(`${holder} kind`, ["custom", "custom", "custom", "pain", "compel", "scry"]);
    await make(holder, name, "openquestSpell", ofSpells, { kind, recipe: recipe(holder) });
  }
  const charm = { kind: "custom", recipe: recipe("charm"), charge: { value: 2, max: 2 }, known: true };
  await make("Tobit Fenn", "Charm", "openquestTalisman", [...ofSpells, "worn"], charm);
  await make("Mudlark", "Gaff", "openquestWeapon", ["hit", "user", "worn"]);
  await make("Annis Marrow", "Snuff", "openquestGear", ["targets", "user", "worn"]);
  if (!luck.has("prices", 0.3)) return;
  const system = { targets: [{ dice: "1d4+1", cost: 1 }], spells: [{ spell: "blast", cost: 2 }] };
  await gm.create("Item", { name: "Prices", type: "openquestCosts", system });
}

export const cast: Cast = {
  async gather({ gm }) {
    const annis = await enter(gm, "openquest-characters", "Annis Marrow", "Player1");
    await gm.update(annis, { "system.secret": true });
    const { system } = gm.world.find(annis);
    await gm.update(annis, { "system.skills.sorcery": system.skills.sorcery + SORCERY - system.skill("sorcery") });
    for (const { type, uuid, name } of gm.world.find(annis).items.contents)
      if (type === "openquestSpell") await gm.update(uuid, { name: `${HUSH} ${name}` });
    const tobit = await enter(gm, "openquest-characters", "Tobit Fenn", "Player2");
    for (const uuid of [annis, tobit]) await gm.update(uuid, { "system.growthPoints": 12, "system.purse": 1200 });
    await enter(gm, "openquest-foes", "Mudlark");
    await enterDisguised(gm, "openquest-foes", "Doctor Compline", { "system.hp": { value: 7450, bonus: 7460 } });
    await enterHidden(gm, "openquest-foes", "Linnet Gall");
    return [DISGUISE, HIDDEN_NPC, number("an NPC's hit points", 7300, 7499), secretSorcerer(annis)];
  },
  async equip(campaign) {
    for (const name of SORCERERS) {
      await give(campaign, name, "openquestSpell");
      await give(campaign, name, "openquestSpell", campaign.luck.oneOf(name, RARE_SPELLS));
    }
    await give(campaign, "Tobit Fenn", "openquestTalisman");
    await give(campaign, "Tobit Fenn", "openquestSpell", "Divine");
    await give(campaign, "Mudlark", "openquestWeapon", "Javelin");
    await give(campaign, "Tobit Fenn", "openquestWeapon", "Medium Shield");
    await giveHomeMade(campaign);
    if (campaign.luck.has("warded", 0.4)) await wardTobit(campaign);
  },
  // A casting doesn't go off by itself while any of its casters is helpless.
  holdsUp: ({ world }, { kind, id }) =>
    kind === "casting" &&
    everyActor(world).some(
      (each) => conditionsOn(each).some((own) => own.id === id) && !canAct(world, each) && !isDead(each),
    ),
  choices: {
    "openquest.create": ({ actor, luck }) => ({
      name: "Newcomer",
      secret: actor?.system.secret ?? false,
      ...(luck.has("sorcerer", 0.5) && {
        calling: "sorcerer",
        spells: [{ kind: luck.oneOf("kind", ["blast", "protect", "pain"]) }],
      }),
    }),
    "openquest.enchant": itemOfType("openquestSpell"),
    "openquest.destroy": itemOfType("openquestTalisman"),
    "openquest.retime": ({ actor, luck }) => {
      const timed = actor.system.conditions.filter(({ until }) => until.time !== undefined);
      return timed.length > 0 ? { id: luck.oneOf<any>("timed", timed).id } : undefined;
    },
    "openquest.treat": ({ luck }) => ({ difficulty: luck.oneOf("difficulty", [50, 0]) }),
    "openquest.pay": ({ luck }) => ({ amount: luck.between("amount", 1, 9) }),
  },
  weights: {
    "openquest.cast": 12,
    "openquest.attack": 3,
    "openquest.finish": 3,
    "openquest.assail": 3,
    "openquest.abandon": 0.3,
  },
};
