import { useRef } from "preact/hooks";
import { playText } from "../locales/play";
import { Portrait } from "../ui/Art";
import { outcomeOf } from "./Banner";
import { useSitting } from "./sitting";

/** A moment over the board, for those who saw the game end. It clears by itself. */
export function Finale() {
  const { result, settings } = useSitting().table;
  const cameLate = useRef(result !== null).current;
  if (!result || cameLate) return null;
  const hero = result.ending === "assassin" ? "assassin" : result.winner;
  return (
    <div class={`finale ${hero}`} aria-hidden="true">
      <Portrait of={hero} />
      <p>{hero === "assassin" ? playText().endings.assassin : outcomeOf(result, settings.mode)}</p>
    </div>
  );
}
