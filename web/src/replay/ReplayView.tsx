import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { common } from "../locales/common";
import { historyText } from "../locales/history";
import type { Replay } from "../protocol.gen";
import { ClueText, Ending } from "../table/Banner";
import { Board } from "../table/Board";
import { idleHand } from "../table/hand";
import { namesOf } from "../table/sitting";
import { Emblem } from "../ui/Art";
import { turnsOf } from "./turns";

/** Choosing a turn shows the board as that turn left it, with what its clue meant picked out. */
export function ReplayView({ replay, children }: { replay: Replay; children?: ComponentChildren }) {
  const text = historyText();
  const names = namesOf(replay.people, replay.cards);
  const turns = turnsOf(replay.log, replay.intents);
  const chosen = useSignal(turns.length - 1);
  const later = turns.slice(chosen.value + 1).flatMap((turn) => [...turn.guessed, ...turn.covered]);
  const cards = replay.cards.map((card, i) =>
    later.includes(i) ? { ...card, revealed: false } : card,
  );

  function line(label: string, indexes: number[], none: string) {
    return (
      <span class="turn-line">
        <span class="hint">{label}:</span>
        {indexes.length === 0 && <span class="hint">{none}</span>}
        {indexes.map((index) => {
          const color = replay.cards[index]?.color ?? "neutral";
          return (
            <span key={index} class={`tag ${color}`}>
              <Emblem of={color} />
              {names.card(index)}
              <span class="unseen">, {common().color[color]}</span>
            </span>
          );
        })}
      </span>
    );
  }

  return (
    <div class="replay">
      <Ending result={replay.result} mode={replay.mode} />
      <Board
        cards={cards}
        language={replay.language}
        names={names}
        hand={idleHand({ picked: turns[chosen.value]?.meant ?? [] })}
      />
      <div class="stack replay-side">
        <ol class="turns" aria-label={text.turns}>
          {turns.map(({ given, meant, guessed, covered }, index) => (
            <li key={given.turn}>
              <button
                type="button"
                class={`past-turn ${given.team}`}
                aria-pressed={index === chosen.value}
                onClick={() => (chosen.value = index)}
              >
                <span class="turn-line ink">
                  <Emblem of={given.team} />
                  <ClueText clue={given.clue} />
                  <bdi class="hint">{names.person(given.by)}</bdi>
                </span>
                {line(text.meant, meant, text.notRecorded)}
                {line(text.guessed, guessed, text.nothing)}
                {covered.length > 0 && line(text.covered, covered, "")}
              </button>
            </li>
          ))}
        </ol>
        {children}
      </div>
    </div>
  );
}
