// A finished spell reaches its targets.
import * as v from "valibot";
import { defineAction, type Request } from "../../../core/actions/action";
import { targetsChoice } from "../../../core/actions/choices";
import type { Offer } from "../../../core/chat/story";
import { publicName } from "../../../core/lookup";
import { listed } from "../../../core/text";
import { parseDice, total } from "../../../dice/formula";
import { asCharacter, type Character, charactersAt, isSorcerer } from "../characters";
import { Plan, Running } from "../data/records";
import { damageOf, durationOf, HELPFUL, INSTANT, PERSONAL } from "../rules/spells";
import { endOf, isSecret, nameOf, runningOn, starting } from "../running";
import { say } from "../words";
import { incoming } from "./attack";
import { ask, next } from "./testing";

/** A spell on its way. Its time runs from when it lands. */
const Landing = v.object({ ...v.omit(Running, ["until"]).entries, duration: v.nullable(v.number()) });
type Landing = v.InferOutput<typeof Landing>;

type Spells = Omit<Plan, "at">;

function landings({ parts, build }: Spells, id: string, caster: string, foes: string[]): Landing[] {
  return parts.flatMap(({ kind, name }, index) => {
    if (INSTANT.includes(kind)) return [];
    const against = kind === "protect" ? [build.against] : kind === "ward" ? foes : [];
    return { id: id + index, kind, name, caster, against, duration: durationOf(kind, build.duration) };
  });
}

function isAmong(kinds: readonly string[], { kind }: Landing): boolean {
  return kinds.includes(kind);
}

function harms({ parts, build }: Spells): string[] {
  return parts.map(({ kind }) => damageOf(kind, build.damage)).filter(Boolean);
}

/** Rolls how many it reaches and how hard. Its verdict is the damage. */
export const release = defineAction({
  id: "openquest.release",
  followUp: true,
  choices: { ...v.omit(Plan, ["at"]).entries, targets: targetsChoice },
  facts: { id: v.string(), reach: v.number(), spared: v.array(v.string()) },
  verdicts: "number",
  subject: asCharacter,
  prepare(actor, { targets, ...spells }, earlier) {
    const id = earlier?.id ?? foundry.utils.randomID();
    const blows = harms(spells);
    const counting = parseDice(spells.build.targets)?.groups ?? [];
    const groups = [...counting, ...(parseDice(blows[0] ?? "")?.groups ?? [])];
    return {
      facts: { id, reach: 1, spared: [] },
      roll: groups.length > 0 ? { dice: { groups, bonus: 0 } } : undefined,
      judge: (faces) => total(faces.slice(counting.length)),
      resolve(amount, faces) {
        const reach = total(faces.slice(0, counting.length)) || 1;
        const aimed = charactersAt(targets);
        const hit = aimed.slice(0, reach);
        const lasting = landings(
          spells,
          id,
          actor.uuid,
          hit.map(({ uuid }) => uuid),
        );
        const lands = (spell: Landing): Request[] => {
          const isOwn = isAmong(PERSONAL, spell) || (isAmong(HELPFUL, spell) && hit.length === 0);
          return (isOwn ? [actor] : hit).map((each) =>
            (each.uuid === actor.uuid ? next : ask)("affect", each, { spell }),
          );
        };
        const hurts = (victim: Character): Request =>
          incoming(actor, victim, { style: "magical", critical: false }, amount);
        const chants = lasting.filter(({ kind, duration }) => kind === "pain" && duration === null);
        return {
          facts: { reach, spared: aimed.slice(reach).map(publicName) },
          changes: chants.flatMap(({ duration, ...spell }) =>
            starting(actor, { ...spell, kind: "chant", name: "", until: null }),
          ),
          requests: [...blows.flatMap(() => hit.map(hurts)), ...lasting.flatMap(lands)],
        };
      },
    };
  },
  tell({ actor, choices: { targets, ...spells }, facts: { id, reach, spared }, verdict: amount }) {
    const [formula] = harms(spells);
    const caster = actor?.uuid ?? "";
    const offers: Offer[] = landings(spells, id, caster, [])
      .filter((spell) => !isAmong([...PERSONAL, ...HELPFUL], spell))
      .map((spell) => ({
        label: say("applyNamed", { name: spell.name }),
        action: "openquest.affect",
        choices: { spell },
      }));
    if (formula)
      offers.push({
        label: say("applyTo"),
        action: "openquest.damage",
        choices: { amount, magical: true, secret: isSecret({ caster }) },
      });
    return {
      title: say("actions.release.name"),
      ...(formula && { result: { text: say("damage", { amount }), tone: "plain" }, reckoning: formula }),
      lines: [
        ...(spells.build.targets === "1" ? [] : [say("actions.release.reach", { reach, dice: spells.build.targets })]),
        ...(spared.length > 0 ? [say("actions.release.spared", { names: listed(spared) })] : []),
      ],
      offers: targets.length < reach ? offers : [],
    };
  },
});

/** Run on the character that a spell lands on. Nothing that it tells names the caster. */
export const affect = defineAction({
  id: "openquest.affect",
  choices: { spell: Landing },
  facts: {},
  subject: asCharacter,
  prepare(actor, { spell: { duration, ...spell } }) {
    const chants = charactersAt([spell.caster]).flatMap((caster) => runningOn(caster, "chant"));
    const isOver = spell.kind === "pain" && duration === null && !chants.some(({ id }) => id === spell.id);
    const resists = spell.kind === "compel" && isSorcerer(actor);
    return {
      facts: {},
      secret: isSecret(spell),
      judge: () => (isOver ? "over" : "holds"),
      resolve: () => ({
        changes: isOver ? [] : starting(actor, { ...spell, until: endOf(actor, duration) }),
        requests: resists ? [{ ...ask("resist", actor, { id: spell.id }), secret: actor.system.secret }] : [],
      }),
    };
  },
  prompt: (_actor, { spell }) => ({ text: nameOf(spell), answers: [{ label: say("actions.affect.confirm") }] }),
  tell: ({ choices: { spell }, verdict }) => ({
    title: nameOf(spell),
    lines: [say(verdict === "over" ? "actions.affect.over" : `effects.${spell.kind}`)],
  }),
});
