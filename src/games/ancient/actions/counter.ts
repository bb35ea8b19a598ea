import * as v from "valibot";
import { defineAction, type Outcome, type Parsed } from "../../../core/actions/action";
import { idChoice, targetsChoice } from "../../../core/actions/choices";
import { adjust, set } from "../../../core/ledger/change";
import { isConcealed, publicName } from "../../../core/public-face";
import { worth } from "../../../dice/successes";
import { asCharacter, type Character, everyone, picked, regain, type Spell, spellsOf, whoField } from "../characters";
import { ONE_WILLPOWER } from "../payment";
import { oddsOf, type Outset, Pool, rollForecast, rolling, SCORES, tellPool } from "../pools";
import { netOf } from "../roll";
import { counter as countering } from "../rules/spells";
import { casterOf, castsUnseen, ending, findSpell, isOpenBook, named, namedFacts, spellOf } from "../spells";
import { sorceryPool, sorceryWarnings, termsChoices, termsForm, usualTerms } from "../terms";
import { deny, say, selectField } from "../words";
import { ask } from "./requests";

/** The GM says who may counter a spell. Naming nobody closes the window. */
export const notice = defineAction({
  id: "ancient.notice",
  gmOnly: true,
  choices: { item: idChoice, targets: targetsChoice },
  facts: namedFacts,
  subject: asCharacter,
  suggest: (actor, { item }) => ({ targets: [...spellOf(actor, typeof item === "string" ? item : "").system.noticed] }),
  form: (_actor, { targets }) => [whoField(targets, { label: say("actions.notice.who") })],
  prepare(actor, { item, targets }, earlier) {
    const facts = earlier ?? named(spellOf(actor, item));
    const watchers = picked(targets);
    return {
      facts,
      secret: castsUnseen(actor),
      forecast: { heading: { text: facts.name, img: facts.img }, notes: [say("actions.notice.note")] },
      judge: () => "noticed",
      resolve: () => ({
        changes: [set(facts, "system.noticed", targets)],
        requests: watchers.map((watcher) => ask("counter", watcher, { spell: facts.uuid })),
      }),
    };
  },
  tell: ({ choices, facts: { name, img } }) => ({
    title: name,
    img,
    lines: [say(choices.targets.length > 0 ? "actions.notice.open" : "actions.notice.closed")],
  }),
});

function noticedBy({ uuid }: Character): Spell[] {
  const spells = everyone().flatMap((actor) => spellsOf(actor));
  return spells.filter(({ system }) => system.noticed.includes(uuid));
}

const choices = { spell: idChoice, ...termsChoices };
const facts = { name: v.string(), pool: Pool, end: v.optional(v.picklist(["broken", "holds"])) };

function survey(actor: Character, chosen: Parsed<typeof choices>): Outset<typeof facts> {
  const spell = chosen.spell ? (findSpell(chosen.spell) ?? deny("spellGone")) : undefined;
  if (spell && !spell.system.noticed.includes(actor.uuid)) deny("unnoticed");
  const caster = spell && casterOf(spell);
  const pool = sorceryPool(actor, { ...chosen, against: caster?.uuid });
  const name = spell?.name ?? say("actions.counter.otherMagic");
  const forecast = {
    ...rollForecast(pool, say("odds.cancel")),
    notes: [say("actions.counter.note")],
    warnings: sorceryWarnings(actor),
  };
  if (spell && isOpenBook(casterOf(spell))) {
    const chance = oddsOf(pool).net.reduce(
      (sum, each, net) => sum + (countering(spell.system, net).broken ? each : 0),
      0,
    );
    forecast.odds?.unshift({ label: say("odds.break"), chance, tone: "good" });
  }
  const secret = caster && (isConcealed(caster) || (castsUnseen(caster) && spell.system.state !== "running"));
  return { facts: { name, pool }, cost: ONE_WILLPOWER, forecast, secret };
}

/** With no `spell`, it is against some other kind of magic, and the table applies the successes. */
export const counter = defineAction({
  id: "ancient.counter",
  choices,
  facts,
  verdicts: SCORES,
  wide: true,
  subject: asCharacter,
  suggest: (actor) => ({ ...usualTerms(actor), spell: noticedBy(actor)[0]?.uuid ?? "" }),
  form(actor) {
    const options = noticedBy(actor).map((spell) => ({
      value: spell.uuid,
      label: spell.name,
      hint: isConcealed(casterOf(spell)) ? undefined : publicName(casterOf(spell)),
    }));
    return [
      selectField("spell", [...options, { value: "", label: say("actions.counter.otherMagic") }]),
      ...termsForm(actor),
    ];
  },
  prepare(actor, chosen, earlier) {
    const attempt = earlier ? { facts: earlier } : survey(actor, chosen);
    const { pool } = attempt.facts;
    return {
      ...attempt,
      ...rolling(actor, pool),
      resolve(score, faces): Outcome<Parsed<typeof facts>> {
        const hasHit = netOf(score) > 0 || faces.flat().some((face) => worth(face, pool) > 0);
        // The cost is charged along with this, so the first time round there is no room for it yet.
        const refund = regain(actor, Number(hasHit), Number(!earlier));
        const spell = findSpell(chosen.spell);
        if (!spell) return { changes: [refund] };
        const { lost, broken } = countering(spell.system, netOf(score));
        const effect = broken ? ending(casterOf(spell), [spell]) : [adjust(spell, "system.successes", -lost)];
        return { facts: { end: broken ? "broken" : "holds" }, changes: [refund, ...effect] };
      },
    };
  },
  prompt: () => ({
    text: say("actions.counter.prompt"),
    answers: [{ label: say("actions.counter.confirm"), ask: true }],
  }),
  tell(step) {
    const {
      actor,
      facts: { name, end },
    } = step;
    const again = { label: say("actions.counter.again"), action: "ancient.counter", choices: step.choices };
    return {
      ...tellPool(step),
      title: say("actions.counter.name"),
      img: "systems/sorceries/icons/ancient/magic-shield.svg",
      tags: [name],
      lines: end ? [say(`actions.counter.${end}`)] : [],
      offers: actor && end === "holds" ? [{ ...again, actor: actor.uuid }] : [],
    };
  },
});
