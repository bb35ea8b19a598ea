import { type Choice, referenceChoice, type World } from "../../../engine";
import { asDemon } from "../characters";
import { startTerm } from "../demons/pacts";
import { part, type PoolPart } from "../pools/side";
import { bindingPool, bindingStakes, checkMayBind, freedomBases, rebellionPart } from "../rituals/binding";
import { RITUAL, ritualChoices, trueNameChoice } from "../rituals/ritual";
import { scoreChoice } from "../rolling/choices";
import { defineRoll } from "../rolling/rules";
import { PACT_PARTS, type PactRow } from "../setting/house-values";
import { findRow, houseValues, rowOptions } from "../setting/page";
import { labelOf, refuse } from "../strings";

type PactPart = (typeof PACT_PARTS)[number];

function pactRows(world: World, kind: PactPart): PactRow[] {
  return houseValues(world).pacts.filter((row) => row.kind === kind);
}

function pactRowChoice(kind: PactPart): Choice<string> {
  return referenceChoice({
    options: ({ world }) => rowOptions(pactRows(world, kind)),
    suggest: ({ world }) => rowOptions(pactRows(world, kind))[0]?.value,
  });
}

/** With no row named, the first counts. */
function pactRow(world: World, kind: PactPart, name: string): PactRow | undefined {
  const rows = pactRows(world, kind);
  return name ? (findRow(rows, name) ?? refuse("noRow", { name })) : rows[0];
}

function termsPart(world: World, kind: PactPart, name: string): PoolPart[] {
  const row = pactRow(world, kind, name);
  return row ? [part(row.name, row.dice)] : [];
}

/** Text, "Sorcery" in Sorcerer & Sword: a Binding for one job, harder the more it asks. That it can fail is our ruling. */
export const pact = defineRoll({
  ...RITUAL,
  kind: "pact",
  supplement: "sword",
  choices: {
    score: scoreChoice("will"),
    ...ritualChoices,
    term: pactRowChoice("term"),
    task: pactRowChoice("task"),
    trueName: trueNameChoice,
  },
  spendsVictories: true,
  check: checkMayBind,
  answerBuiltOn: freedomBases,
  pool: bindingPool,
  opposedBy: ["will"],
  opposingExtras: (rolling) => [
    rebellionPart(rolling),
    ...PACT_PARTS.flatMap((kind) => termsPart(rolling.world, kind, rolling.choices[kind])),
  ],
  stakes(result) {
    const { world, target, choices, victories } = result;
    if (victories < 0) return {};
    const terms = PACT_PARTS.flatMap((kind) => (choices[kind] && pactRow(world, kind, choices[kind])?.name) || []).join(
      ", ",
    );
    const { changes = [], ...stakes } = bindingStakes(result, terms || labelOf("pact"));
    const days = pactRow(world, "term", choices.term)?.days ?? 0;
    return { ...stakes, changes: [...changes, ...startTerm(world, asDemon(target), days)] };
  },
  bindsWith: (victories) => victories > 0,
});
