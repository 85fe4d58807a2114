// Requests to the service.

import { inPlainWords, sentence } from "./format.js";

export const token = location.pathname.split("/").filter(Boolean).pop();

/** The server understood and said no. Any other error means that it was not reached. */
export class Refusal extends Error {
  constructor(message, status) {
    super(sentence(message));
    this.status = status;
  }
}

async function send(method, url, { query = {}, body, key, signal } = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  const timeout = AbortSignal.timeout(20_000);
  const response = await fetch(given.length ? `${url}?${new URLSearchParams(given)}` : url, {
    method,
    headers: { Authorization: `Bearer ${token}`, ...(key && { "Idempotency-Key": key }) },
    body: body && JSON.stringify(body),
    cache: "no-store",
    signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
  });
  if (response.status > 500 || response.status === 429) throw new Error("The server is busy");
  if (!response.ok) {
    const problem = await response.json().catch(() => ({ detail: "The server could not do that" }));
    throw new Refusal(inPlainWords(problem.detail), response.status);
  }
  return response;
}

export const api = async (method, path, options) =>
  (await send(method, `/api/v1${path}`, options)).json();

export const operate = (name, body = {}) => api("POST", `/staff/${name}`, { body });

/** What the screen needs, ready to draw. */
export const view = async (path, query, signal) =>
  (await send("GET", `/workstation/views${path}`, { query, signal })).json();

export const file = async (path) => (await send("GET", `/workstation/views${path}`)).blob();

export const explain = (error) =>
  error instanceof Refusal ? error.message : "There is no connection. Try again in a moment.";

/** A path whose interpolated parts are escaped: path`/mail/${id}`. */
export const path = (parts, ...values) =>
  String.raw({ raw: parts }, ...values.map(encodeURIComponent));
