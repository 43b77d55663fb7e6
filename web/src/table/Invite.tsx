import { tableText } from "../locales/table";
import { CopyField } from "../ui/CopyField";
import { useSitting } from "./sitting";

export function Invite() {
  const { connection } = useSitting();
  const text = tableText();
  return (
    <CopyField
      label={text.link}
      action={text.copy}
      value={`${location.origin}/t/${connection.table}`}
    />
  );
}
