import { DataField } from "../../common/fields/field";
import { equals, getProperty, text, type Data } from "../../common/objects";
import { createCheckboxInput, createNumberInput, createSelectInput, createTextInput } from "../applications/inputs";
import { button, h, labelled, select } from "../core/dom";
import type { SettingConfig } from "../core/settings";
import { game } from "../core/state";
import { AbstractSidebarTab, Panel } from "./panel";

export class Settings extends AbstractSidebarTab {
  static override tabName = "settings";
  static override DEFAULT_OPTIONS: Data = {};

  override _renderHTML(): Promise<HTMLElement> {
    const tours = game.tours.filter(({ config }) => config.display && (!config.restricted || game.user.isGM));
    return Promise.resolve(
      h(
        "div",
        { class: "standard-form" },
        button("openApp", "Configure Settings", {
          "data-app": "configure",
          onclick: () => new SettingsConfig().render({ force: true }),
        }),
        h("a", { href: "/join" }, "Join as someone else"),
        tours.map((tour) => button("startTour", `Tour: ${tour.title}`, { onclick: () => tour.start() })),
        h(
          "section",
          { class: "info" },
          h("p", { class: "system hint" }, `${game.system.title} ${game.system.version}`),
        ),
      ),
    );
  }
}

export class SettingsConfig extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    id: "settings-config",
    tag: "form",
    window: { title: "Settings", contentClasses: ["standard-form"] },
    position: { width: 560 },
    form: { handler: save, closeOnSubmit: true },
  };

  override _renderHTML(): Promise<HTMLElement[]> {
    const localize = (key = ""): string => game.i18n.localize(key);
    const theme = text(getProperty(game.settings.get("core", "uiConfig") as Data, "colorScheme.applications") ?? "");
    const dice = text((game.settings.get("core", "diceConfiguration") as Data).default ?? "");
    const menus = [...game.settings.menus].filter(([, { restricted }]) => !restricted || game.user.isGM);
    const rows = [
      labelled(
        "Theme",
        select(
          { name: "theme" },
          [
            ["", "As the browser"],
            ["light", "Light"],
            ["dark", "Dark"],
          ],
          theme,
        ),
      ),
      labelled(
        "Dice",
        select(
          { name: "dice" },
          [
            ["", "Digital"],
            ["manual", "Typed in by hand"],
          ],
          dice,
        ),
      ),
      menus.map(([key, { name, label, hint, type: Menu }]) =>
        labelled(
          localize(name),
          button("openSubmenu", localize(label), {
            "data-key": key,
            onclick: () => new Menu().render({ force: true }),
          }),
          localize(hint),
        ),
      ),
      editableSettings().map(([id, setting]) => {
        const field = setting.type instanceof DataField ? setting.type : undefined;
        return labelled(
          localize(setting.name ?? field?.label),
          inputFor(id, setting),
          localize(setting.hint ?? field?.hint),
        );
      }),
    ];
    const footer = h("footer", { class: "form-footer" }, h("button", { type: "submit" }, "Save Changes"));
    return Promise.resolve([h("div", { class: "standard-form scrollable" }, rows), footer]);
  }
}

function editableSettings(): [string, SettingConfig][] {
  return [...game.settings.settings].filter(([, { config, scope }]) => config && (scope !== "world" || game.user.isGM));
}

function inputFor(name: string, { namespace, key, type, choices, range }: SettingConfig): HTMLElement {
  const config = { name, value: game.settings.get(namespace, key), localize: true };
  if (type instanceof DataField) return type.toInput(config) as HTMLElement;
  if (choices)
    return createSelectInput({ ...config, options: choices, dataset: type === Number ? { dtype: "Number" } : {} });
  if (type === Boolean) return createCheckboxInput(config);
  return type === Number ? createNumberInput({ ...config, ...range }) : createTextInput(config);
}

async function save(_event: Event, _form: HTMLFormElement, { object }: { object: Data }): Promise<void> {
  await game.settings.set("core", "uiConfig", { colorScheme: { applications: object.theme, interface: object.theme } });
  await game.settings.set("core", "diceConfiguration", { default: object.dice });
  const changed = editableSettings().filter(
    ([id, { namespace, key }]) => !equals(object[id], game.settings.get(namespace, key)),
  );
  for (const [id, { namespace, key }] of changed) await game.settings.set(namespace, key, object[id]);
  if (changed.some(([, { requiresReload }]) => requiresReload)) location.reload();
}
