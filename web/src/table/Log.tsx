import { useLayoutEffect, useRef } from "preact/hooks";
import { sentenceFor } from "../locales/log";
import { tableText } from "../locales/table";
import type { Entry } from "../nouns";
import { Emblem } from "../ui/Art";
import { ClueText } from "./Banner";
import { useSitting } from "./sitting";

export function Log() {
  const { table } = useSitting();
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // In a dialog there is nothing to scroll until it has opened.
    const frame = requestAnimationFrame(() => list.current?.scrollTo(0, list.current.scrollHeight));
    return () => cancelAnimationFrame(frame);
  }, [table.log_start + table.log.length]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ol ref={list} class="log" tabIndex={0} aria-label={tableText().log}>
      {table.log.map((entry, index) => (
        <Line key={table.log_start + index} entry={entry} />
      ))}
    </ol>
  );
}

function Line({ entry }: { entry: Entry }) {
  const { names } = useSitting();
  const sentence = sentenceFor(entry, names);
  if (entry.type !== "clue" && entry.type !== "guess") return <li class="hint">{sentence}</li>;
  return (
    <li class={entry.type === "clue" ? `log-clue ${entry.team}` : "log-guess"}>
      <span class="unseen">{sentence}</span>
      <span aria-hidden="true">
        {entry.type === "clue" ? (
          <ClueText clue={entry.clue} />
        ) : (
          <span class={`tag ${entry.color}`}>
            <Emblem of={entry.color} />
            {names.card(entry.card)}
          </span>
        )}
        <bdi class="hint">{names.person(entry.by)}</bdi>
      </span>
    </li>
  );
}
