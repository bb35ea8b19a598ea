// A channelled card becomes a Known Spell, which then waits on the chat card to be shaped.
import {
  type Audience,
  type Chosen,
  create,
  defineConsequence,
  defineDicelessAction,
  nextSort,
  referenceChoice,
  request,
  textChoice,
  withoutControl,
  type World,
} from "../../../engine";
import { asPlayerCharacter, type PlayerCharacter } from "../characters";
import { CHAPTER, currentChapter } from "../chronicle/chronicle";
import { noteDraw } from "../chronicle/draws";
import { actionWords } from "../strings";
import { isMajor } from "../tarot/cards";
import { cardFace } from "../tarot/faces";
import { keepPrompt, waitsForGm, whyPutBack } from "../tarot/keep";
import { logSpell } from "./log";
import type { SpellOutcome } from "./spells";

const choices = { card: referenceChoice(), draw: referenceChoice(), name: withoutControl(textChoice()) };
type Channelled = Chosen<typeof choices>;

function newSpell(world: World, caster: PlayerCharacter, { card, draw, name }: Channelled): SpellOutcome {
  const face = cardFace(world, card);
  const major = isMajor(card);
  const chapter = currentChapter(world);
  const system = {
    card,
    cardName: face.name,
    draw,
    major,
    lasting: major,
    channelledIn: chapter,
    unshapedSince: chapter,
  };
  const source = { name: name || face.name, type: "awakeningSpell", img: face.img, system, sort: nextSort(caster) };
  const item = world.newId();
  const spell = create("Item", caster, item, source);
  return {
    changes: [spell, logSpell(world, caster, item, source.name), ...(name ? [noteDraw(draw, name)] : [])],
    requests: [request("awakening.shape", caster, { item, draw, chapter })],
  };
}

export const learnSpell = defineConsequence(
  (world, caster: PlayerCharacter, channelled: Channelled, audience: Audience) =>
    waitsForGm(world, caster, audience)
      ? { requests: [request("awakening.impart", caster, channelled)] }
      : newSpell(world, caster, channelled),
);

/** Puts on a player's sheet the spell that a GM has channelled for them in private. */
export const impart = defineDicelessAction({
  id: "awakening.impart",
  followUp: true,
  gmOnly: true,
  actor: asPlayerCharacter,
  choices,
  plan: ({ world, actor, choices: channelled }) => ({ ...newSpell(world, actor, channelled), builtOn: [CHAPTER] }),
  lapses: whyPutBack,
  prompt: keepPrompt,
  cardContent: () => actionWords("keep"),
});
