import { rows, type RowsField, text, whole } from "../../../foundry";

type Text = ReturnType<typeof text>;
type Whole = ReturnType<typeof whole>;

/** People, places and things. `x` and `y` are percentages, so the centre is at 50, 50. */
export function diagram(): RowsField<{ id: Text; name: Text; kind: Text; uuid: Text; x: Whole; y: Whole }> {
  return rows({ id: text(), name: text(), kind: text("person"), uuid: text(), x: whole(50), y: whole(50) });
}
