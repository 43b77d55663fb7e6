const KEY = "hidden-code.reloaded-for";

/** Reloads the page for a newer server, but only once, lest a stale cache make it loop. */
export function reloadFor(novelty: string): void {
  try {
    if (sessionStorage.getItem(KEY) === novelty) return;
    sessionStorage.setItem(KEY, novelty);
  } catch {}
  location.reload();
}
