// Values that can be watched, and ways to keep from doing work twice.

export function signal(value) {
  const watchers = new Set();
  return {
    get value() {
      return value;
    },
    set(next) {
      value = next;
      for (const watcher of [...watchers]) watcher(value);
    },
    watch(watcher) {
      watchers.add(watcher);
      return () => watchers.delete(watcher);
    },
    next() {
      return new Promise((resolve) => {
        const stop = this.watch(() => {
          stop();
          resolve(value);
        });
      });
    },
  };
}

/** `draw`, but only when its arguments differ from the last time. */
export function whenChanged(draw) {
  let last;
  return (...values) => {
    const text = JSON.stringify(values);
    if (text === last) return;
    last = text;
    draw(...values);
  };
}

/** `work`, one run at a time. Calls made during a run share one more run after it. */
export function inTurn(work) {
  let last = Promise.resolve();
  let next = null;
  return () => {
    if (!next) {
      const run = () => {
        next = null;
        return work();
      };
      next = last.then(run, run);
      last = next;
    }
    return next;
  };
}

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// crypto.randomUUID needs HTTPS, which a laboratory's network may lack.
export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
