import type { ComponentChildren } from "preact";
import { go } from "../router";
import { Icon, type IconName } from "./Icon";

interface Props {
  /** Without one, the button submits its form. */
  onClick?: () => unknown;
  look?: "plain" | "primary" | "quiet" | "danger" | "red" | "blue" | "small";
  icon?: IconName;
  /** The name of a button that shows only an icon, or a fuller name than its text. */
  label?: string;
  disabled?: boolean;
  pressed?: boolean;
  children?: ComponentChildren;
}

export function Button({ onClick, look, icon, label, disabled, pressed, children }: Props) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look ?? ""} ${children ? "" : "icon-only"}`}
      aria-label={label}
      aria-pressed={pressed}
      title={children ? undefined : label}
      disabled={disabled}
      onClick={onClick && (() => onClick())}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

interface LinkProps {
  to: string;
  class?: string;
  "aria-label"?: string;
  children: ComponentChildren;
}

export function Link({ to, ...rest }: LinkProps) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  }
  return <a href={to} onClick={follow} {...rest} />;
}
