import { LEVELS } from "../../common/constants";
import { text, type Data } from "../../common/objects";
import { DialogV2 } from "../applications/dialog";
import { typedConfig } from "../core/config";
import { h, labelled, select } from "../core/dom";
import { game } from "../core/state";
import type { BaseDocument } from "../documents/document";
import type { Operation } from "../documents/requests";

export async function askToCreate(
  cls: typeof BaseDocument,
  data: Data,
  operation: Operation,
  { types }: { types?: string[] },
): Promise<unknown> {
  const title = `Create ${game.i18n.localize(cls.metadata.label)}`;
  const { typeLabels = {}, defaultType } = typedConfig(cls.documentName);
  const choices = cls.TYPES.filter((type) => type !== "base" && (types?.includes(type) ?? true)).map(
    (type): [string, string] => [
      type,
      game.i18n.has(typeLabels[type] ?? "") ? game.i18n.localize(typeLabels[type]!) : type,
    ],
  );
  const content = h(
    "div",
    {},
    cls.schema.has("name") &&
      labelled("Name", h("input", { type: "text", name: "name", value: text(data.name ?? ""), autofocus: true })),
    choices.length > 0 && labelled("Type", select({ name: "type" }, choices, text(data.type ?? defaultType))),
  );
  const answer = (await DialogV2.input({ window: { title }, content, ok: { label: title } })) as {
    name?: string;
    type?: string;
  } | null;
  if (!answer) return null;
  if (answer.name?.trim() === "") answer.name = cls.defaultName(answer);
  const base = cls.hasTypeData && !choices.length ? { type: "base" } : {};
  return cls.create({ ...base, ...data, ...answer }, { renderSheet: true, ...operation });
}

export function askToDelete(document: BaseDocument): Promise<unknown> {
  return DialogV2.confirm({
    window: { title: `Delete ${document.name}?` },
    content: "<p>This can't be undone.</p>",
    yes: { callback: () => document.delete() },
  });
}

export async function askForOwnership(document: BaseDocument): Promise<void> {
  const current = document._source.ownership as Record<string, number | undefined>;
  const levels = (["NONE", "LIMITED", "OBSERVER", "OWNER"] as const).map((name): [string, string] => [
    String(LEVELS[name]),
    name[0] + name.slice(1).toLowerCase(),
  ]);
  const row = (id: string, label: string, choices: [string, string][]): HTMLElement =>
    labelled(label, select({ name: id, "data-dtype": "Number" }, choices, String(current[id] ?? "")));
  const players = game.users.players.map(({ id, name }) => row(id, name, [["", "Default"], ...levels]));
  const content = h("div", {}, row("default", "All players", levels), players);
  const answer = await DialogV2.input({
    window: { title: `Ownership: ${document.name}` },
    content,
    ok: { label: "Save" },
  });
  if (!answer) return;
  const ownership = Object.entries({ ...current, ...(answer as Data) }).filter(([, level]) => level !== null);
  await document.update({ ownership: Object.fromEntries(ownership) }, { recursive: false });
}
