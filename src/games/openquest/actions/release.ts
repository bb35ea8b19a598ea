// A finished spell reaches its targets.
import * as v from "valibot";
import { defineAction, type Request } from "../../../core/actions/action";
import { targetsChoice } from "../../../core/actions/choices";
import type { Offer } from "../../../core/chat/story";
import { isConcealed, publicName } from "../../../core/public-face";
import { listed } from "../../../core/text";
import { parseDice, total } from "../../../dice/formula";
import { asCharacter, type Character, charactersAt, isSorcerer } from "../characters";
import { Plan, Running } from "../data/records";
import { damageOf, durationOf, HELPFUL, INSTANT, PERSONAL } from "../rules/spells";
import { endOf, isHushed, nameOf, runningOn, starting } from "../running";
import { say } from "../words";
import { warded, wardedOffer } from "./attack";
import { ask, next } from "./requests";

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

function isAmong(kinds: readonly string[], { kind }: { kind: string }): boolean {
  return kinds.includes(kind);
}

/** Whether it works on others, and not for their good. */
function isOutward(spell: { kind: string }): boolean {
  return !isAmong([...PERSONAL, ...HELPFUL], spell);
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
      resolve(amount, faces, audience) {
        const reach = total(faces.slice(0, counting.length)) || 1;
        const aimed = charactersAt(targets);
        const hit = aimed.slice(0, reach);
        const lasting = landings(
          spells,
          id,
          actor.uuid,
          hit.map(({ uuid }) => uuid),
        );
        const affects = (each: Character): Request[] => {
          const isCaster = each.uuid === actor.uuid;
          const own = lasting.filter((spell) => {
            const isCasters = isAmong(PERSONAL, spell) || (isAmong(HELPFUL, spell) && hit.length === 0);
            return isCasters ? isCaster : hit.includes(each);
          });
          const isHurt = blows.length > 0 && hit.includes(each);
          const requests = [
            ...(isHurt ? [ask("damage", each, { amount: amount * blows.length, magical: true })] : []),
            ...(own.length > 0 ? [(isCaster ? next : ask)("affect", each, { spells: own })] : []),
          ];
          return isHurt || own.some((spell) => !isAmong(HELPFUL, spell)) ? warded(actor, each, requests) : requests;
        };
        const chants = lasting.filter(({ kind, duration }) => kind === "pain" && duration === null);
        return {
          facts: { reach, spared: aimed.slice(reach).flatMap((each) => (isConcealed(each) ? [] : publicName(each))) },
          changes: chants.flatMap(({ duration, ...spell }) =>
            starting(actor, { ...spell, kind: "chant", name: "", until: null, hushed: isHushed(actor.uuid, audience) }),
          ),
          requests: [...new Set([actor, ...hit])].flatMap(affects),
        };
      },
    };
  },
  tell({ actor, choices: { targets, ...spells }, facts: { id, reach, spared }, verdict: amount }) {
    const blows = harms(spells);
    const [formula] = blows;
    const outward = landings(spells, id, actor?.uuid ?? "", []).filter(isOutward);
    const offers: Offer[] = [];
    if (outward.length > 0) {
      const label = say("applyNamed", { name: namesOf(outward) });
      offers.push({ label, action: "openquest.affect", choices: { spells: outward } });
    }
    if (formula) {
      const choices = { amount: amount * blows.length, magical: true };
      offers.push({ label: say("applyTo"), action: "openquest.damage", choices });
    }
    return {
      title: say("actions.release.name"),
      ...(formula && { result: { text: say("damage", { amount }), tone: "plain" }, reckoning: formula }),
      lines: [
        ...(spells.build.targets === "1" ? [] : [say("actions.release.reach", { reach, dice: spells.build.targets })]),
        ...(spared.length > 0 ? [say("actions.release.spared", { names: listed(spared) })] : []),
      ],
      offers: targets.length < reach ? offers.map((offer) => wardedOffer(actor, offer)) : [],
    };
  },
});

function namesOf(spells: readonly Landing[]): string {
  return listed(spells.map(nameOf));
}

/** Pain needs its chant, which may have stopped while the card waited. */
function isSpent({ id, kind, duration, caster }: Landing): boolean {
  const chants = charactersAt([caster]).flatMap((each) => runningOn(each, "chant"));
  return kind === "pain" && duration === null && !chants.some((chant) => chant.id === id);
}

/** Run on the character that spells land on. Nothing that it tells names the caster. */
export const affect = defineAction({
  id: "openquest.affect",
  followUp: true,
  choices: { spells: v.array(Landing) },
  facts: { landed: v.array(v.string()) },
  subject: asCharacter,
  prepare(actor, { spells }) {
    const landed = spells.filter((spell) => !isSpent(spell));
    const resisted = isSorcerer(actor) ? landed.filter(({ kind }) => kind === "compel") : [];
    return {
      facts: { landed: landed.map(({ id }) => id) },
      judge: () => "landed",
      resolve: (_landed, _faces, audience) => ({
        changes: landed.flatMap(({ duration, ...spell }) =>
          starting(actor, {
            ...spell,
            until: endOf(actor, duration, isOutward(spell)),
            hushed: isHushed(spell.caster, audience),
          }),
        ),
        requests: resisted.map(({ id }) => ({ ...ask("resist", actor, { id }), secret: actor.system.secret })),
      }),
    };
  },
  prompt: (_actor, { spells }) => ({ text: namesOf(spells), answers: [{ label: say("actions.affect.confirm") }] }),
  tell: ({ choices: { spells }, facts: { landed } }) => ({
    title: namesOf(spells),
    lines: spells.map(({ id, kind }) => say(landed.includes(id) ? `effects.${kind}` : "actions.affect.over")),
  }),
});
