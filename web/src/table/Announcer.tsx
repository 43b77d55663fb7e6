import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { sentenceFor } from "../locales/log";
import type { Entry } from "../nouns";
import { toast } from "../ui/Toasts";
import { useSitting } from "./sitting";

// The board and the banner already show these.
const PLAIN_TO_SEE: Entry["type"][] = [
  "started",
  "clue",
  "guess",
  "turn_ended",
  "won",
  "paused",
  "challenged",
];

/** Tells everyone what has just happened: all of it to screen readers, the rest in toasts. */
export function Announcer() {
  const { table, names } = useSitting();
  const logged = table.log_start + table.log.length;
  const told = useRef(logged);
  const spoken = useSignal("");
  useEffect(() => {
    const news = table.log.slice(Math.max(0, told.current - table.log_start));
    told.current = logged;
    spoken.value = news.map((entry) => sentenceFor(entry, names)).join(" ");
    for (const entry of news) {
      if (!PLAIN_TO_SEE.includes(entry.type)) toast(sentenceFor(entry, names));
    }
  }, [logged]);
  return (
    <p class="unseen" aria-live="polite">
      {spoken.value}
    </p>
  );
}
