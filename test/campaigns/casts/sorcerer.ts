import { type Cast, DISGUISE, enter, enterDisguised, enterHidden, give, HIDDEN_NPC, number, word } from "../cast.ts";

const POWER = 47;

export const cast: Cast = {
  async gather({ gm }) {
    await enter(gm, "sorcerer-characters", "Dolores Vance", "Player1");
    await enter(gm, "sorcerer-characters", "Deputy");
    await enter(gm, "sorcerer-characters", "Felix Oduya", "Player2");
    await enter(gm, "sorcerer-foes", "Hired Muscle");
    await enterDisguised(gm, "sorcerer-foes", "Mister Sunday", { system: { power: POWER, drained: 0 } });
    await enter(gm, "sorcerer-foes", "The Night Porter");
    await enter(gm, "sorcerer-foes", "The Salt Queen");
    await enterHidden(gm, "sorcerer-foes", "Mrs Garland");
    await gm.import("sorcerer-settings", "The Last Ward");
    const power = { ...number("a demon's Power", POWER), game: "sorcerer" };
    return [DISGUISE, HIDDEN_NPC, power, word("a demon's true name", "Abel-Who-Stayed")];
  },
  async equip(campaign) {
    const { gm, luck } = campaign;
    for (const called of [undefined, luck.has("healer", 0.3) ? "Vitality" : undefined]) {
      const ability = await give(campaign, "Deputy", "sorcererAbility", called);
      await gm.update(ability, { "system.conferred": luck.has(ability, 0.6) });
    }
    // Few campaigns are long enough for anyone to lose their last point.
    const felix = gm.world.all("Actor").find(({ name }) => name === "Felix Oduya");
    await gm.update(felix.uuid, { "system.humanity": luck.oneOf("humanity", [0, 1, 1, 4]) });
    // Nor for Grace to be lent and then used, or a Pact struck and then ended.
    const uuidOf = (wanted: string) => gm.world.all("Actor").find(({ name }) => name === wanted).uuid;
    if (luck.has("grace", 0.5)) await gm.update(felix.uuid, { "system.patron": uuidOf("The Night Porter") });
    if (luck.has("pact", 0.4)) await gm.update(uuidOf("Deputy"), { "system.pact": "One night" });
  },
  choices: {
    "sorcerer.create": () => ({ name: "Newcomer", demonName: "Imp" }),
    "sorcerer.createDemon": ({ seat }) => ({ demonName: "Imp", known: !seat.user.isGM }),
    "sorcerer.use": ({ seat, actor, luck }) => {
      const demons = seat.world.all("Actor").filter(({ system }) => system.master === actor.uuid);
      const item = luck.document<any>(
        [actor, ...demons].flatMap(({ items }) => items.contents).filter(({ type }) => type === "sorcererAbility"),
      );
      return item && { item: item.uuid };
    },
  },
  weights: {
    "sorcerer.declare": 4,
    "sorcerer.lock": 4,
    "sorcerer.resolve": 12,
    "sorcerer.attack": 3,
    "sorcerer.use": 5,
  },
};
