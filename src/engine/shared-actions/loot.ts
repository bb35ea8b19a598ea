// A GM opens a fallen foe to looting, and anyone can then take from them.
import * as v from "valibot";
import { anyone, basis } from "../actions/action";
import type { Choosing } from "../actions/choice";
import { defineDicelessAction } from "../actions/diceless";
import { set } from "../changes/change";
import { referenceChoice, toggleChoice, withoutControl } from "../choices/values";
import type { CardContent } from "../content/card-content";
import { CROWD_FIGHT, fightToGoWith } from "../fights/crowds";
import { isSecretThing, rulesOfType } from "../games/registry";
import { canAct } from "../mechanics/acting";
import { endLooting, isOpenToLoot, OPEN_TO_LOOT, startLooting } from "../mechanics/looting";
import { formatList } from "../text/format";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";
import {
  findGoods,
  type Goods,
  GOODS_FACTS,
  goodsFacts,
  goodsOf,
  goodsText,
  handOver,
  isSecretHandover,
} from "../things/goods";
import { type Handing, quantityChoice } from "../things/quantity-choice";
import { only } from "../visibility/restricted";
import { canSee, ownersOf } from "../visibility/visibility";
import type { ActorDoc } from "../world/documents";
import { everyActor, findActor } from "../world/lookup";
import { countOf } from "../world/stacks";
import { isDead } from "../world/statuses";
import { isConcealed, publicImage, publicName } from "../world/tokens";
import type { Viewer, World } from "../world/world";
import { gameChoice } from "./game-choice";

function lootOn(world: World, foe: ActorDoc): Goods[] {
  return isOpenToLoot(world, foe) && !isConcealed(world, foe) ? goodsOf(foe) : [];
}

/** With no user, nothing is hidden. */
type Looter = Pick<Viewer, "world"> & Partial<Pick<Viewer, "user">>;

/** All that this user could have this character take, with whose it is. A secret thing is for its holder's owners. */
export function lootFor({ world, user }: Looter, taker: ActorDoc): { from: ActorDoc; goods: Goods }[] {
  const isTheirGame = ({ type }: ActorDoc): boolean => rulesOfType(type) === rulesOfType(taker.type);
  return everyActor(world)
    .filter((foe) => isTheirGame(foe) && foe.uuid !== taker.uuid)
    .flatMap((from) => lootOn(world, from).map((goods) => ({ from, goods })))
    .filter(
      ({ from, goods }) => !user || !isSecretThing(world, from, goods) || canSee({ world, user }, ownersOf(from)),
    );
}

type Looting = Looter & Pick<Handing, "actor" | "choices">;

function picked(looting: Looting): { from: ActorDoc; goods: Goods } | undefined {
  return lootFor(looting, looting.actor).find(({ goods }) => goods.uuid === looting.choices.item);
}

export const loot = defineDicelessAction({
  id: "core.loot",
  actor: anyone,
  needsGm: true,
  choices: {
    /** A thing's uuid or, for their money, the foe's. */
    item: referenceChoice({
      label: "fields.takes",
      style: "stacked",
      suggest: (choosing: Choosing<ActorDoc>) => lootFor(choosing, choosing.actor)[0]?.goods.uuid,
      options: ({ world, user, actor }: Choosing<ActorDoc>) =>
        lootFor({ world, user }, actor).map(({ from, goods }) => {
          const facts = goodsFacts(goods);
          return { value: goods.uuid, label: goodsText(facts), img: facts.img, hint: publicName(world, from) };
        }),
    }),
    quantity: quantityChoice((looting: Looting) => picked(looting)?.goods),
    game: gameChoice(),
  },
  revise(looting, changed) {
    const { goods } = (changed === "item" && picked(looting)) || {};
    return goods ? { quantity: countOf(goods) } : {};
  },
  facts: { ...GOODS_FACTS, from: v.string() },
  gameFor: ({ game }) => game,
  check(looting) {
    if (!picked(looting)) refuse("things.notLoot");
  },
  plan({ world, actor: to, choices }) {
    const { from, goods } = picked({ world, actor: to, choices }) ?? refuse("things.notLoot");
    const handover = { from, goods, to, amount: choices.quantity };
    const { changes, amount } = handOver(world, handover);
    return {
      facts: { ...goodsFacts(goods, amount), from: publicName(world, from) },
      secret: isSecretHandover(world, handover),
      builtOn: [basis(from, OPEN_TO_LOOT)],
      changes,
    };
  },
  cardContent: ({ actor, facts }) => ({
    title: goodsText(facts),
    img: facts.img,
    lines: [localize("things.takenFrom", { from: facts.from })],
    deed: "won",
    summary: localize("things.took", { name: actor.name, from: facts.from, goods: goodsText(facts) }),
  }),
});

export const openToLoot = defineDicelessAction({
  id: "core.openLoot",
  gmOnly: true,
  actor: anyone,
  choices: { open: withoutControl(toggleChoice({ default: true })), game: gameChoice() },
  facts: {
    goods: v.array(v.object({ ...GOODS_FACTS, uuid: v.optional(v.string()), secret: v.optional(v.boolean()) })),
  },
  gameFor: ({ game }) => game,
  plan({ world, actor: foe, choices: { open } }) {
    const name = publicName(world, foe);
    if (open === isOpenToLoot(world, foe)) refuse(open ? "things.openAlready" : "things.closedAlready", { name });
    if (!open) return { facts: { goods: [] }, changes: endLooting(foe) };

    if (isConcealed(world, foe)) refuse("things.hidden", { name });
    const goods = goodsOf(foe).map((each) => ({
      ...goodsFacts(each),
      uuid: each.uuid,
      secret: isSecretThing(world, foe, each),
    }));
    if (goods.length === 0) refuse("things.nothingOn", { name });
    const note = (key: string, isSecret: boolean): string[] => {
      const texts = goods.filter(({ secret }) => secret === isSecret).map(goodsText);
      return texts.length > 0 ? [localize(key, { goods: formatList(texts) })] : [];
    };
    return {
      facts: { goods },
      warnings: canAct(world, foe) ? [localize("things.stillUp", { name })] : [],
      // One of a crowd would be cleared away with the fight, and their things with them.
      changes: [startLooting(world, foe), ...(fightToGoWith(foe) ? [set(foe, CROWD_FIGHT, "")] : [])],
      preview: {
        heading: { text: name, img: publicImage(world, foe) },
        notes: [...note("things.willSee", false), ...note("things.keptBack", true)],
      },
    };
  },
  cardContent({ world, actor, choices: { open, game }, facts }) {
    if (!open) return { title: localize("things.closed") };
    const foe = findActor(world, actor.uuid);
    const isLooter = (each: ActorDoc): boolean =>
      each.hasPlayerOwner && rulesOfType(each.type)?.id === game && !isDead(each) && each.uuid !== actor.uuid;
    const isSecret = ({ uuid, secret = false }: { uuid?: string; secret?: boolean }): boolean => {
      const held = foe && findGoods(foe, uuid ?? "");
      return held ? isSecretThing(world, foe, held) : secret;
    };
    const there = foe ? lootOn(world, foe) : [];
    const looters = there.length > 0 ? world.all("Actor").filter(isLooter) : [];
    const contentWith = (isShown: typeof isSecret): CardContent => {
      const [listed, first] = [facts.goods.filter(isShown), there.find(isShown)];
      return {
        title: localize("things.open"),
        lines: listed.length > 0 ? [formatList(listed.map(goodsText))] : [],
        offers: (first ? looters : []).map(({ uuid, name }) => ({
          label: localize("things.lootAs", { name }),
          action: loot.id,
          choices: { item: first?.uuid },
          actor: uuid,
        })),
      };
    };
    return only(
      ownersOf(actor),
      contentWith(() => true),
      contentWith((each) => !isSecret(each)),
    );
  },
});
