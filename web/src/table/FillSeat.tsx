import { useSignal } from "@preact/signals";
import { common } from "../locales/common";
import { playText } from "../locales/play";
import { tableText } from "../locales/table";
import type { Opening } from "../protocol.gen";
import { Button } from "../ui/Button";
import { useSitting } from "./sitting";

const COMPUTER = "";

export function FillSeat({ opening }: { opening: Opening }) {
  const { table, names, act } = useSitting();
  const chosen = useSignal<string>();
  const text = tableText();
  const { seat } = opening;
  const candidates = [...opening.candidates, COMPUTER];
  const user = candidates.find((id) => id === chosen.value) ?? candidates[0];
  const isGap = table.gaps.some((gap) => gap.team === seat.team && gap.role === seat.role);
  const fill = () =>
    act(user ? { type: "move_in", user, ...seat } : { type: "add_computer", ...seat });
  return (
    <>
      <p class="prompt">{(isGap ? playText().missing : playText().deserted)(text.seat(seat))}</p>
      <div class="row fill">
        <select
          aria-label={text.whoToMove}
          value={user}
          onChange={(event) => (chosen.value = event.currentTarget.value)}
        >
          {candidates.map((id) => (
            <option key={id} value={id}>
              {id === COMPUTER ? common().computer : names.person(id)}
            </option>
          ))}
        </select>
        <Button look="primary" onClick={fill}>
          {text.moveIn}
        </Button>
      </div>
    </>
  );
}
