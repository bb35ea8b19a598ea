import * as v from "valibot";
import type { AnyAction } from "../actions/action";
import type { Choosing, Chosen } from "../actions/choice";
import { defineDicelessAction } from "../actions/diceless";
import { type Change, create } from "../changes/change";
import { combatChoice, referenceChoice, toggleChoice, wholeChoice } from "../choices/values";
import { Data } from "../data/json";
import { MAX_TARGETS } from "../data/limits";
import { setValueAt } from "../data/paths";
import {
  CROWD_FIGHT,
  CROWD_FOLDER,
  CROWD_HANDED,
  CROWD_NUMBER,
  CROWD_OF,
  fightToGoWith,
  masterOf,
  unnumberedName,
} from "../fights/crowds";
import { encounterIfNone, fightIfAny } from "../fights/fights";
import { rulesOfType } from "../games/registry";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";
import { type ActorDoc, type CombatDoc, OWNERSHIP } from "../world/documents";
import { findDoc, isDoc } from "../world/lookup";
import { tokensBeside } from "../world/places";
import { disguisedPicture, tokensOf } from "../world/tokens";
import { splitUuid } from "../world/uuid";
import { numberAt, storedValue } from "../world/values";
import type { World } from "../world/world";
import { gameChoice } from "./game-choice";

/** Gives an actor's source as a copy with this uuid should store it, with no tie to the original. */
export type Copier = (world: World, source: Data, uuid: string) => Promise<Data>;

const USUAL_COUNT = 6;

/** Where the newcomers gather: by a token that is selected, or else by one of their own kind. */
function anchorFor({ screen, actor, choices }: Choosing<ActorDoc | null>): string | undefined {
  const master = actor ? masterOf(actor) : choices.of;
  const tokens = screen.scene?.tokens.contents ?? [];
  const selected = tokens.find((token) => token.actor && screen.selected.includes(token.actor));
  return (selected ?? tokens.find((token) => token.actor && masterOf(token.actor) === master))?.uuid;
}

const choices = {
  count: wholeChoice({ min: 1, max: MAX_TARGETS, default: USUAL_COUNT }),
  hidden: toggleChoice(),
  onMap: toggleChoice({ default: true, when: ({ choices: { scene } }) => scene }),
  /** The uuid of an NPC that can't be the actor, since it is in a compendium. */
  of: referenceChoice(),
  combat: combatChoice(),
  scene: referenceChoice({ suggest: ({ screen }) => screen.scene?.uuid }),
  beside: referenceChoice({ suggest: anchorFor }),
  game: gameChoice(),
};

async function masterFor(world: World, actor: ActorDoc | null, of: string): Promise<ActorDoc> {
  // One who has been kept may have been changed since, and is their own master.
  const isOwnMaster = actor && !actor.token && !fightToGoWith(actor);
  const master: unknown = isOwnMaster ? actor : ((await world.load(actor ? masterOf(actor) : of)) ?? actor);
  if (!isDoc(master, "Actor") || !rulesOfType(master.type)) return refuse("refusals.actorGone");
  return !master.pack && master.hasPlayerOwner ? refuse("crowds.notNpc", { name: master.name }) : master;
}

function lastNumber(world: World, master: ActorDoc): number {
  const copies = world.all("Actor").filter((each) => storedValue(each, CROWD_OF) === master.uuid);
  return Math.max(0, ...copies.map((each) => numberAt(each, CROWD_NUMBER)));
}

/** Adds numbered copies of an NPC to the fight. The NPC itself stays out of it, and so is never hurt. */
export function defineCrowd(copy: Copier): AnyAction {
  return defineDicelessAction({
    id: "core.crowd",
    gmOnly: true,
    fromCompendium: "of",
    actor: (actor) => actor,
    choices,
    facts: { name: v.string(), img: v.string(), game: v.string() },
    gameFor: ({ game }) => game,
    check({ actor }) {
      if (actor?.hasPlayerOwner) refuse("crowds.notNpc", { name: actor.name });
    },
    prerequisites: (situation) => [
      ...encounterIfNone(situation),
      ...(situation.world.find(`Folder.${CROWD_FOLDER}`)
        ? []
        : [create("Folder", null, CROWD_FOLDER, { name: localize("crowds.folder"), type: "Actor" })]),
    ],
    async plan({ world, actor, choices: chosen }) {
      const master = await masterFor(world, actor, chosen.of);
      const [fight, first] = [fightIfAny(world, chosen.combat), lastNumber(world, master) + 1];
      const numbered = (name: string, number: number): string => localize("crowds.numbered", { name, number });
      // They look as the one that was picked does, which may be a disguise.
      const seen = actor ?? master;
      const members = Array.from({ length: chosen.count }, (_, place) => ({
        id: world.newId(),
        number: first + place,
        name: numbered(unnumberedName(world, seen), first + place),
      }));
      const { _id, _stats, sort, ...source } = master.toObject();
      if (!storedValue(master, "prototypeToken.randomImg")) {
        const { texture } = tokensOf(world, seen)[0] ?? seen.prototypeToken;
        setValueAt(source, "prototypeToken.texture.src", texture.src);
      }
      const sources = members.map(async ({ id, number, name }) => {
        const made = await copy(world, structuredClone(source), `Actor.${id}`);
        const values = {
          "prototypeToken.name": name,
          "prototypeToken.actorLink": true,
          [CROWD_OF]: master.uuid,
          [CROWD_NUMBER]: number,
          [CROWD_FIGHT]: fight?.uuid ?? "",
          [CROWD_HANDED]: [],
        };
        for (const [path, value] of Object.entries(values)) setValueAt(made, path, value);
        const own = {
          name: numbered(master.name, number),
          folder: CROWD_FOLDER,
          ownership: { default: OWNERSHIP.NONE },
        };
        return create("Actor", null, id, { ...made, ...own });
      });
      return {
        facts: { name: master.name, img: master.img ?? "", game: rulesOfType(master.type)?.id ?? "" },
        unshared: true,
        changes: [
          ...(await Promise.all(sources)),
          ...(fight ? placesFor(world, fight, seen, source, members, chosen) : []),
        ],
        preview: {
          heading: { text: master.name, img: master.img },
          notes: [localize("crowds.note"), ...(fight ? [] : [localize("crowds.newFight")])],
        },
      };
    },
    cardContent: ({ choices: { count }, facts }) => ({
      title: facts.name,
      img: facts.img,
      lines: [localize("crowds.joined", { count })],
    }),
  });
}

/** Their tokens, if there is a map, and their places in the fight. */
function placesFor(
  world: World,
  fight: CombatDoc,
  seen: ActorDoc,
  source: Data,
  members: { id: string; name: string }[],
  { scene: sceneUuid, onMap, beside, hidden }: Chosen<typeof choices>,
): Change[] {
  const scene = onMap ? findDoc(world, "Scene", sceneUuid) : null;
  const anchor = findDoc(world, "Token", beside) ?? undefined;
  const tokens = (scene ? tokensBeside(scene, anchor, source, members) : []).map((token) =>
    create("Token", scene, world.newId(), { ...token, hidden }),
  );
  const combatants = members.map(({ id, name }, index) => {
    const token = tokens[index];
    const place = token ? { tokenId: splitUuid(token.doc).id, sceneId: scene?.id } : disguisedPicture(world, seen);
    return create("Combatant", fight, world.newId(), { name, actorId: id, hidden, ...place });
  });
  return [...tokens, ...combatants];
}
