import { type Signal, signal } from "@preact/signals";

/** A value that outlives the page. Where storage is blocked it lasts for the visit. */
export function kept<T>(
  where: "localStorage" | "sessionStorage",
  name: string,
  usual: T,
): Signal<T> {
  const key = `hidden-code.call.${name}`;
  const value = signal(usual);
  try {
    value.value = JSON.parse(window[where].getItem(key) ?? "") as T;
  } catch {}
  value.subscribe((current) => {
    try {
      if (current === usual) window[where].removeItem(key);
      else window[where].setItem(key, JSON.stringify(current));
    } catch {}
  });
  return value;
}

export interface LastCall {
  table: string;
  audio: boolean;
  video: boolean;
  muted: boolean;
}

/** Set while this tab is in a call, so that a reload comes back to it as it was. */
export const lastCall = kept<LastCall | null>("sessionStorage", "last", null);
