import type { Signal } from "@preact/signals";
import { common } from "../locales/common";
import { Field } from "../ui/Form";

export function NameField({ name }: { name: Signal<string> }) {
  return (
    <Field
      label={common().yourName}
      value={name}
      codes={["bad_name"]}
      autocomplete="nickname"
      autofocus
    />
  );
}
