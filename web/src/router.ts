import { signal } from "@preact/signals";

export const path = signal(location.pathname);

addEventListener("popstate", () => {
  path.value = location.pathname;
});

export function go(to: string, how: "push" | "replace" = "push"): void {
  history[`${how}State`](null, "", to);
  path.value = location.pathname;
  scrollTo(0, 0);
}
