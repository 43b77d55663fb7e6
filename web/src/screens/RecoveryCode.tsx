import { signal } from "@preact/signals";
import { accountText } from "../locales/account";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";

export const freshRecoveryCode = signal<string | null>(null);

export function RecoveryCodeNotice() {
  const text = accountText();
  const close = () => (freshRecoveryCode.value = null);
  if (!freshRecoveryCode.value) return null;
  return (
    <Dialog title={text.code} onClose={close}>
      <p>{text.keepCode}</p>
      <CopyField label={text.code} action={text.copy} value={freshRecoveryCode.value} />
      <Button look="primary" onClick={close}>
        {text.codeKept}
      </Button>
    </Dialog>
  );
}
