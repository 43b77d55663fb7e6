import type { Entry } from "../nouns";
import type { ClueGiven, Intent } from "../protocol.gen";

/** One clue and all that came of it. */
export interface PastTurn {
  given: ClueGiven;
  meant: number[];
  guessed: number[];
  /** What the simulated rival took afterwards. */
  covered: number[];
}

export function turnsOf(log: Entry[], intents: Intent[]): PastTurn[] {
  const turns: PastTurn[] = [];
  for (const entry of log) {
    if (entry.type === "clue") {
      const meant = intents.find(({ turn }) => turn === entry.turn)?.cards ?? [];
      turns.push({ given: entry, meant, guessed: [], covered: [] });
    }
    if (entry.type === "guess") turns.at(-1)?.guessed.push(entry.card);
    if (entry.type === "cover") turns.at(-1)?.covered.push(entry.card);
  }
  return turns;
}
