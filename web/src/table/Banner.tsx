import type { ComponentChildren } from "preact";
import { playText } from "../locales/play";
import { tableText } from "../locales/table";
import { type Mode, showCount, type Team } from "../nouns";
import type { Clue, Result, TurnView } from "../protocol.gen";
import { Emblem } from "../ui/Art";
import { Countdown } from "./Countdown";
import { isIn, type Sitting, useSitting } from "./sitting";

export const isMyMove = ({ can }: Sitting) =>
  can("clue") || can("guess") || can("cover") || can("allow_clue") || can("uphold");

/** Whose turn it is, the clue, the guesses left and the time. */
export function Banner({ children }: { children?: ComponentChildren }) {
  const sitting = useSitting();
  const { table } = sitting;
  const { turn, result } = table;
  const text = playText();
  if (result) return <Ending result={result} mode={table.settings.mode} />;
  if (!turn) return null;
  const aside = (
    <>
      <Countdown turn={turn} />
      {children}
    </>
  );

  if (table.paused) {
    const missing = table.gaps.map(tableText().seat).join(", ");
    return (
      <Strip team={null} over={text.paused} aside={aside}>
        {missing ? text.missing(missing) : text.pausedByHost}
      </Strip>
    );
  }
  const whose = turn.step === "cover" ? text.rivalTurn : text.turnOf(turn.team);
  const guesses = turn.guesses_left === null ? text.noLimit : text.guessesLeft(turn.guesses_left);
  const inGuessing = turn.step === "challenge" ? text.challenged : guesses;
  const detail = turn.clue ? inGuessing : sitting.can("clue") && text.pickShort;
  return (
    <Strip
      key={turn.number}
      team={turn.team}
      mine={isMyMove(sitting)}
      over={detail ? `${whose} · ${detail}` : whose}
      aside={aside}
    >
      {turn.clue ? <ClueText clue={turn.clue} /> : waitingText(sitting, turn)}
    </Strip>
  );
}

function waitingText({ table, names, can }: Sitting, turn: TurnView): string {
  const text = playText();
  const spymaster = (team: Team) =>
    names.person(table.players.find(isIn({ team, role: "spymaster" }))?.id ?? null);
  if (turn.step === "approval") return text.approving;
  if (turn.step === "cover") return can("cover") ? text.coverOne : text.covering(spymaster("red"));
  return can("clue") ? text.giveYourClue : text.thinking(spymaster(turn.team));
}

export function ClueText({ clue }: { clue: Clue }) {
  return (
    <span class={`clue ${clue.word.length > 14 ? "long" : ""}`}>
      <bdi>{clue.word}</bdi> <b>{showCount(clue.count)}</b>
    </span>
  );
}

export function outcomeOf(result: Result, mode: Mode): string {
  const text = playText();
  if (result.score) return text.coopWon(result.score);
  return mode === "coop" ? text.coopLost : text.wins(result.winner);
}

export function Ending({ result, mode }: { result: Result; mode: Mode }) {
  const text = playText();
  return (
    <Strip team={result.winner} over={result.score ? text.coopWonHow : text.endings[result.ending]}>
      <span class="verdict">{outcomeOf(result, mode)}</span>
    </Strip>
  );
}

interface StripProps {
  team: Team | null;
  over: string;
  mine?: boolean;
  aside?: ComponentChildren;
  children: ComponentChildren;
}

function Strip({ team, over, mine, aside, children }: StripProps) {
  return (
    <div class={`banner ${team ?? "idle"} ${mine ? "mine" : ""}`}>
      <div class="banner-text">
        <p>
          {team && <Emblem of={team} />} {over}
        </p>
        <h1>{children}</h1>
      </div>
      {aside}
    </div>
  );
}
