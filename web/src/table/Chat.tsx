import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Refusal } from "../api";
import { explain } from "../locales/refusals";
import { tableText } from "../locales/table";
import { Button } from "../ui/Button";
import { Feed } from "../ui/Feed";
import { useSitting } from "./sitting";

export function useUnread(reading: boolean): boolean {
  const { connection, you } = useSitting();
  const newest = connection.chat.value.findLast((line) => line.user !== you.id)?.id;
  const seen = useRef(newest);
  if (reading) seen.current = newest;
  return newest !== seen.current;
}

export function Chat() {
  const { table, connection, names, can, act } = useSitting();
  const text = tableText();
  const draft = useSignal("");
  const lines = connection.chat.value;

  async function say(event: Event) {
    event.preventDefault();
    const said = draft.value;
    if (!said.trim()) return;
    draft.value = "";
    if (!(await act({ type: "chat", text: said }))) draft.value ||= said;
  }

  return (
    <div class="chat">
      <Feed class="chat-lines" label={text.chat} newest={lines.at(-1)?.id} live>
        {lines.length === 0 && <li class="hint">{text.noMessages}</li>}
        {lines.map((line) => {
          const author = table.players.find(({ id }) => id === line.user);
          return (
            <li key={line.id}>
              <b class={`ink ${author?.team ?? ""}`}>
                <bdi>{author ? names.person(author.id) : line.name}</bdi>
              </b>{" "}
              <bdi>{line.text}</bdi>
            </li>
          );
        })}
      </Feed>
      {can("chat") ? (
        <form class="copy-field" onSubmit={say}>
          <input
            type="text"
            aria-label={text.message}
            placeholder={text.message}
            maxLength={300}
            autocomplete="off"
            enterkeyhint="send"
            value={draft.value}
            onInput={(event) => (draft.value = event.currentTarget.value)}
          />
          <Button icon="send" label={text.send} />
        </form>
      ) : (
        <p class="hint">{explain(new Refusal("cannot_chat"))}</p>
      )}
    </div>
  );
}
