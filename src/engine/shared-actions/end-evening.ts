import * as v from "valibot";
import { actionName, nobody } from "../actions/action";
import type { Choosing } from "../actions/choice";
import { defineDicelessAction } from "../actions/diceless";
import { peekAtCard } from "../cards/record";
import { textChoice } from "../choices/values";
import { untold } from "../chronicle/deeds";
import { deedsByKind, deedsOf, missingJournals, writeChronicle } from "../chronicle/pages";
import { rulesWithId } from "../games/registry";
import { formatDate, paragraphs } from "../text/format";
import { asRichText, escapeHtml } from "../text/html";
import { localize } from "../text/localize";
import { only } from "../visibility/restricted";
import { everyPage } from "../world/lookup";
import { numberAt } from "../world/values";
import type { World } from "../world/world";
import { gameChoice } from "./game-choice";

const EVENING = "flags.sorceries.evening";
const ICON = "systems/sorceries/icons/core/quill-ink.svg";

function nextEvening(world: World): number {
  return Math.max(0, ...everyPage(world).map((page) => numberAt(page, EVENING))) + 1;
}

/** The game that was played last. */
function latestGame(choosing: Choosing<null>): string | undefined {
  const games = choosing.world.all("ChatMessage").map((card) => String(peekAtCard(card).game));
  return games.findLast(rulesWithId) ?? gameChoice().suggest?.(choosing);
}

/** Writes the evening's page of the chronicle, from the cards. */
export const endEvening = defineDicelessAction({
  id: "core.endEvening",
  gmOnly: true,
  wide: true,
  actor: nobody,
  choices: {
    title: textChoice({ max: 200 }),
    notes: textChoice({ long: true }),
    secrets: textChoice({ long: true }),
    game: { ...gameChoice(), suggest: latestGame },
  },
  facts: { name: v.string(), page: v.string() },
  gameFor: ({ game }) => game,
  prerequisites: ({ world, choices }) => missingJournals(world, choices.game, choices.secrets),

  plan({ world, choices: { title, notes, secrets, game } }) {
    const [number, tellings] = [nextEvening(world), untold(world)];
    const name = title || localize("chronicle.evening", { number });
    const html = `<p><em>${escapeHtml(formatDate(world.today))}</em></p>${asRichText(notes)}`;
    const rows = deedsByKind(deedsOf(tellings, "open")).map(({ label, lines }) => ({ label, text: lines.join("\n") }));
    const count = deedsOf(tellings, "secret").length;
    const changes = writeChronicle(
      world,
      { gameId: game, name, html, secrets, values: { [EVENING]: number } },
      tellings,
    );
    return {
      facts: { name, page: changes[0]?.doc ?? "" },
      changes,
      preview: {
        heading: { text: name, img: ICON },
        rows,
        notes: [
          ...(tellings.length === 0 ? [localize("chronicle.nothingNew")] : []),
          ...(count > 0 ? [localize("chronicle.secretLines", { count })] : []),
        ],
      },
    };
  },
  cardContent: ({ choices, facts }) => ({
    title: facts.name,
    img: ICON,
    tags: [actionName("core.endEvening")],
    quote: paragraphs(choices.notes),
    link: { uuid: facts.page, label: localize("chronicle.read") },
    lines: [only("gm", localize("chronicle.mayClear"))],
  }),
});
