// Requests to the service, under the cookie that signing in set.

import { Refusal } from "/workstation/static/core/server.js";
import { randomId, signal } from "/workstation/static/core/signal.js";
import { save } from "/workstation/static/core/widgets.js";

export { explain, Refusal } from "/workstation/static/core/server.js";

/** {name, role, study, may}, or null when nobody is signed in. */
export const member = signal(null);
export const may = (operation) => member.value.may.includes(operation);

export async function send(path, body, key) {
  const json = body !== undefined && !(body instanceof Blob);
  const response = await fetch(`/console/${path}`, {
    method: body === undefined ? "GET" : "POST",
    headers: {
      "X-Radar-Console": "1",
      ...(json && { "Content-Type": "application/json" }),
      ...(key && { "Idempotency-Key": key }),
    },
    body: json ? JSON.stringify(body) : body,
  });
  if (response.ok) return response;
  if (response.status === 401 && member.value) member.set(null);
  const problem = await response.json().catch(() => ({ detail: "The server could not do that" }));
  throw new Refusal(problem.detail, response.status);
}

export const fetchJson = async (path, body) => (await send(path, body)).json();

// Requests whose outcome is not known. Asking again is then a retry, and acts once.
const unconfirmed = new Map();

export async function operate(name, given = {}) {
  const request = JSON.stringify([name, given]);
  const key = unconfirmed.get(request) ?? randomId();
  unconfirmed.delete(request);
  try {
    return await (await send(`operations/${name}`, given, key)).json();
  } catch (error) {
    if (!(error.status < 500)) unconfirmed.set(request, key);
    throw error;
  }
}

export const upload = (kind, file) =>
  fetchJson(`sheets/${kind}?${new URLSearchParams({ name: file.name })}`, file);

export const download = async (name, path, body) =>
  save(name, await (await send(path, body)).blob());

export const downloadRows = (name, columns, rows) =>
  download(name, "sheets/table", { columns, rows: rows.map((row) => columns.map((c) => row[c])) });
