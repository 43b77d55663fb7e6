import { useSignal } from "@preact/signals";
import { playText } from "../locales/play";
import { tableText } from "../locales/table";
import type { Result } from "../protocol.gen";
import { ReplayView } from "../replay/ReplayView";
import { Sharing } from "../replay/Sharing";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Evening } from "./Evening";
import { useSitting } from "./sitting";

export function AfterGame({ result }: { result: Result }) {
  const { table, you, can, act } = useSitting();
  const text = playText();
  const replaying = useSignal(false);
  const { game, cards, log, intents, settings } = table;
  const people = [...table.players, ...table.departed, ...table.removed];
  return (
    <>
      {!you.host && <p class="prompt">{text.hostDeals}</p>}
      <div class="row fill after-game">
        <Button onClick={() => (replaying.value = true)}>{text.replay}</Button>
        {can("new_game") && (
          <Button onClick={() => act({ type: "new_game", game })}>{tableText().newGame}</Button>
        )}
        {can("rematch") && (
          <Button look="primary" icon="again" onClick={() => act({ type: "rematch", game })}>
            {text.rematch}
          </Button>
        )}
      </div>
      {replaying.value && (
        <Dialog title={text.replay} onClose={() => (replaying.value = false)}>
          <ReplayView replay={{ ...settings, cards, log, intents, people, result }}>
            {you.role && <Sharing match={result.match} />}
            <Evening />
          </ReplayView>
        </Dialog>
      )}
    </>
  );
}
