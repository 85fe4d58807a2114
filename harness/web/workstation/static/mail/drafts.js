// Drafts: in this browser at every key, and on the server now and then.

import { desk, proposing, save } from "../core/desk.js";
import { signal } from "../core/signal.js";
import { keep, keysUnder, onOtherTab, recall } from "../core/storage.js";

const UPLOAD_MILLISECONDS = 10_000;
const timers = new Map();

export const draftsChanged = signal(null);
onOtherTab("draft:", () => draftsChanged.set(null));

export const draftKey = (id) => `draft:${id}`;
export const localDraft = (id) => recall(draftKey(id));

const sameWords = (a, b) => ["to", "cc", "subject", "body"].every((name) => a[name] === b[name]);

export function listDrafts() {
  const found = new Map(desk.value.drafts.map((draft) => [draft.id, draft]));
  for (const local of keysUnder("draft:").map((key) => recall(key))) {
    const stored = found.get(local.id);
    if (local.gone) found.delete(local.id);
    else if (local.stored) {
      // The server has had these words, so what it says now is newer.
      if (stored) found.set(local.id, { ...stored, attachments: local.attachments });
    } else if (!local.untouched) {
      if (stored && sameWords(stored, local)) keep(draftKey(local.id), { ...local, stored: true });
      found.set(local.id, local);
    }
  }
  return [...found.values()].reverse();
}

export function keepDraft(draft) {
  keep(draftKey(draft.id), draft);
  if (!timers.has(draft.id)) {
    timers.set(draft.id, setTimeout(uploadDraft, UPLOAD_MILLISECONDS, draft.id));
  }
  draftsChanged.set(null);
}

export function uploadDraft(id) {
  clearTimeout(timers.get(id));
  timers.delete(id);
  const draft = localDraft(id);
  if (!draft || draft.gone || draft.untouched || draft.stored || proposing.value) return;
  const { to, cc, subject, body, in_reply_to } = draft;
  save("save_draft", { id, to, cc, subject, body, in_reply_to });
}

export function discardDraft(id) {
  keep(draftKey(id), { id, gone: true });
  if (!proposing.value) save("discard_draft", { id });
  draftsChanged.set(null);
}
