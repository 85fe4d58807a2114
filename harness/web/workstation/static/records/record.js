// The page of one record.

import { fill, h } from "/static/dom.js";
import { explain, path, view } from "../core/server.js";
import { whenChanged } from "../core/signal.js";
import { button, definitions, empty, icon } from "../core/widgets.js";
import { pageForm } from "../web/form.js";
import { editInDialog, labelOf, recordLink, remove, valueText } from "./editing.js";

/** The field of a form that asks for a record of this table, if it has one. */
export const fieldFor = (form, table) => form.fields.find((field) => field.cls === table.type);

export function recordPage(id, tables) {
  const [details, forms] = [h(".stack"), h(".stack.forms")];
  const gone = h("div");
  const element = h(".stack.page-body", gone, details, forms);

  const draw = whenChanged(({ record, table: type, names }) => {
    const table = tables.find((each) => each.type === type);
    const back = `#records/${type}`;
    const line = (field) => {
      const [value, text] = [record[field.name], valueText(record[field.name], field.cls && names)];
      return [labelOf(field), field.cls && value ? recordLink(value, text) : text];
    };
    const deleting = async () => (await remove(id)) && location.assign(back);
    fill(
      details,
      h(
        ".row",
        h("a.button.small", { href: back }, icon("back"), table.title),
        h("h2.grow", names[id]),
        table.may.includes("change") &&
          button(".small", () => editInDialog(table, record, names), "Edit"),
        table.may.includes("delete") && button(".small", deleting, icon("trash"), "Delete"),
      ),
      h(".card.record", definitions([["Id", id], ...table.fields.map(line)])),
    );
    if (forms.firstChild) return;
    for (const form of table.forms.filter((each) => fieldFor(each, table))) {
      const { name } = fieldFor(form, table);
      const fields = form.fields.filter((field) => field.name !== name);
      forms.append(pageForm({ ...form, fields, given: { [name]: id } }).element);
    }
  });

  async function refresh(log) {
    const found = await view(path`/records/${id}`, { log }).catch(explain);
    details.hidden = forms.hidden = !found.record;
    fill(gone, !found.record && empty("warning", found));
    if (found.record) draw(found);
  }

  return { element, refresh };
}
