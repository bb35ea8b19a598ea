import { text, type Data } from "../../common/objects";

type Control = HTMLInputElement;

/** Reads a form into a flat object of typed values. An empty number box gives null. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const groups = new Map<string, Control[]>();
    for (const control of form.querySelectorAll<Control>("input, select, textarea, prose-mirror")) {
      const isSkipped = (!disabled && control.matches(":disabled")) || (!readonly && control.readOnly);
      if (control.name && !isSkipped) groups.set(control.name, [...(groups.get(control.name) ?? []), control]);
    }
    for (const [name, controls] of groups) {
      this.object[name] = valueOfGroup(controls);
      this.append(name, text(this.object[name]));
    }
  }
}

function valueOfGroup(controls: Control[]): unknown {
  if (controls[0]!.type !== "radio") return controls.length > 1 ? controls.map(valueOf) : valueOf(controls[0]!);
  const chosen = controls.find((control) => control.checked);
  return chosen ? valueOf(chosen) : null;
}

function valueOf(control: Control): unknown {
  const { type, value, checked } = control;
  if (type === "checkbox" && !control.hasAttribute("value")) return checked;
  if (type === "checkbox" && !checked) return control.dataset.dtype === "Boolean" ? false : null;
  if (type === "select-multiple")
    return [...(control as unknown as HTMLSelectElement).selectedOptions].map((o) => o.value);
  const dtype = control.dataset.dtype ?? (type === "number" || type === "range" ? "Number" : "String");
  if (dtype === "Number") return value === "" ? null : Number(value);
  if (dtype === "Boolean") return value === "true";
  return dtype === "JSON" ? JSON.parse(value) : value;
}
