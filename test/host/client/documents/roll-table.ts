import * as fields from "../../common/fields/index";
import type { Schema } from "../../common/fields/nested";
import { guess } from "../../common/guesses";
import type { Data } from "../../common/objects";
import { escapeHTML } from "../../common/utils";
import { TextEditor } from "../applications/text-editor";
import { ui } from "../core/state";
import { Roll } from "../dice/roll";
import { ChatMessage } from "./chat-message";
import type { EmbeddedCollection } from "./collections";
import { BaseDocument } from "./document";
import { baseSchema, directorySchema, EmbeddedCollectionField, flag, image, integer, plainText } from "./fields";
import { describe } from "./stored-document";

export class TableResult extends BaseDocument {
  declare description: string;
  declare documentUuid: string | null;
  declare range: [number, number];
  declare drawn: boolean;

  static override metadata = describe("TableResult");

  static override defineSchema(): Schema {
    return {
      ...baseSchema(),
      type: new fields.StringField({ required: true, choices: ["text", "document"], initial: "text" }),
      name: plainText(),
      img: image(),
      description: new fields.HTMLField(),
      documentUuid: new fields.DocumentUUIDField(),
      weight: integer(1, { positive: true }),
      range: new fields.ArrayField(integer(0), { min: 2, max: 2 }),
      drawn: flag(),
    };
  }

  getHTML(): Promise<string> {
    const name = escapeHTML(this.name);
    const title = this.documentUuid
      ? `@UUID[${this.documentUuid}]${name && `{${name}}`}`
      : name && `<strong>${name}</strong>`;
    return TextEditor.enrichHTML(`${title} ${this.description}`, { relativeTo: this });
  }
}

interface Draw {
  roll: Roll;
  results: TableResult[];
}

export class RollTable extends BaseDocument {
  declare description: string;
  declare formula: string;
  declare replacement: boolean;
  declare displayRoll: boolean;
  declare results: EmbeddedCollection<TableResult>;

  static override metadata = describe("RollTable");

  static override defineSchema(): Schema {
    return {
      ...directorySchema(),
      img: image("icons/svg/d20-grey.svg"),
      description: new fields.HTMLField(),
      results: new EmbeddedCollectionField("TableResult"),
      formula: plainText(),
      replacement: flag(true),
      displayRoll: flag(true),
    };
  }

  getResultsForRoll(value: number): TableResult[] {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && value >= low && value <= high);
  }

  async roll({ roll = Roll.create(this.formula || `1d${this.results.size}`) }: { roll?: Roll } = {}): Promise<Draw> {
    if (roll._evaluated && !guess("tablesRollAgain")) return { roll, results: this.getResultsForRoll(roll.total!) };
    const [lowest, highest] = await Promise.all([roll.reroll({ minimize: true }), roll.reroll({ maximize: true })]);
    const isReachable = ({ drawn, range }: TableResult): boolean =>
      !drawn && range[0] <= highest.total! && range[1] >= lowest.total!;
    for (let tries = 0; tries < 10_000 && this.results.some(isReachable); tries++) {
      const thrown = await roll.reroll();
      const results = this.getResultsForRoll(thrown.total!);
      if (results.length) return { roll: thrown, results };
    }
    ui.notifications.warn("No result can be drawn from this table.");
    return { roll, results: [] };
  }

  async draw({
    roll,
    displayChat = true,
    ...messageOptions
  }: { roll?: Roll; displayChat?: boolean } = {}): Promise<Draw> {
    const draw = await this.roll({ roll });
    if (!this.replacement && !this.pack) {
      await this.updateEmbeddedDocuments(
        "TableResult",
        draw.results.map(({ id }) => ({ _id: id, drawn: true })),
      );
    }
    if (displayChat && draw.results.length) await this.toMessage(draw.results, { roll: draw.roll, messageOptions });
    return draw;
  }

  async toMessage(
    results: TableResult[],
    { roll, messageOptions = {} }: { roll?: Roll; messageOptions?: Data } = {},
  ): Promise<unknown> {
    const rows = await Promise.all(results.map(async (result) => `<li>${await result.getHTML()}</li>`));
    const dice = roll && this.displayRoll ? await roll.render() : "";
    const content = `<div class="table-draw">${dice}<ul class="table-results">${rows.join("")}</ul></div>`;
    const data = { flavor: `From ${escapeHTML(this.name)}`, speaker: ChatMessage.getSpeaker(), content };
    return roll ? roll.toMessage(data, messageOptions) : ChatMessage.create(data, messageOptions);
  }

  async resetResults(): Promise<this> {
    await this.updateEmbeddedDocuments(
      "TableResult",
      this.results.map(({ id }) => ({ _id: id, drawn: false })),
    );
    return this;
  }
}
