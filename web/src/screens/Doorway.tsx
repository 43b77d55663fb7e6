import { useSignal } from "@preact/signals";
import { api, Refusal } from "../api";
import { homeText } from "../locales/home";
import { ensureSomebody, me } from "../me";
import type { Door } from "../protocol.gen";
import { TableScreen } from "../table/TableScreen";
import { Form, Problem } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { NameField } from "./NameField";
import { DeadEnd, Note } from "./Page";

/** Lets a member straight through to the table, and asks anyone else for a name. */
export function Doorway({ table }: { table: string }) {
  return (
    <Loaded
      load={() => api<Door>("GET", `tables/${table}`)}
      failed={(problem) => <DeadEnd>{problem}</DeadEnd>}
    >
      {(door, reload) =>
        door.joined ? (
          <TableScreen table={table} onShutOut={reload} />
        ) : (
          <Join table={table} door={door} onJoined={reload} />
        )
      }
    </Loaded>
  );
}

function Join({ table, door, onJoined }: { table: string; door: Door; onJoined(): void }) {
  const name = useSignal("");
  const text = homeText();

  async function join() {
    await ensureSomebody(name.value);
    await api("POST", `tables/${table}/join`);
    onJoined();
  }

  if (door.removed) {
    return (
      <DeadEnd>
        <Problem error={new Refusal("removed")} />
      </DeadEnd>
    );
  }
  return (
    <Note title={text.invited}>
      {door.adult && (
        <p>
          <b class="badge adult">18+</b> {text.adultWarning}
        </p>
      )}
      <Form submit={me.value ? text.joinAs(me.value.name) : text.join} onSubmit={join}>
        {!me.value && <NameField name={name} />}
      </Form>
    </Note>
  );
}
