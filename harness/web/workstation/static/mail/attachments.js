// Attachments: text and tables open in place, and anything downloads.

import { h } from "/static/dom.js";
import { track } from "../core/tracking.js";
import { button, icon, saveFile } from "../core/widgets.js";
import { dataTable } from "../web/table.js";

export function attachment(message, { name, text, base64 }, table) {
  const save = () => {
    const bytes = text ?? Uint8Array.from(atob(base64 ?? ""), (c) => c.charCodeAt(0));
    // Never its own type, so that the browser cannot run it as a page of this site.
    saveFile(name, new Blob([bytes], { type: "application/octet-stream" }));
  };
  const saving = button(".small", save, icon("download"), "Download");
  if (text === undefined) {
    return h(".attachment.row", icon("clip"), h("span.grow.line", name), saving);
  }
  const ontoggle = () => {
    if (!details.open) return;
    track("attachment", `${message}/${name}`);
    if (details.children.length > 1) return;
    const plain = () => [h("pre", text), h(".row", saving)];
    details.append(h(".stack", table ? dataTable(table, { save }) : plain()));
  };
  const title = h("summary.row", icon("clip"), h("span.grow.line", name), icon("down"));
  const details = h("details.attachment", { ontoggle }, title);
  return details;
}

export function readAttachment(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    const type = file.type || "application/octet-stream";
    reader.onerror = reject;
    reader.onload = () =>
      resolve({ name: file.name, content_type: type, base64: reader.result.split(",")[1] ?? "" });
    reader.readAsDataURL(file);
  });
}
