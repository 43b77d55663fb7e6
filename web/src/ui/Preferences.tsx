import { language } from "../i18n";
import { common } from "../locales/common";
import { sound, theme } from "../preferences";
import { Button } from "./Button";
import { Choice, optionsOf, Toggle } from "./Choice";

export const LANGUAGES = { en: "English", ru: "Русский" };

export function LanguageSwitch() {
  const other = language.value === "en" ? "ru" : "en";
  return (
    <Button look="quiet" onClick={() => (language.value = other)}>
      <span lang={other}>{LANGUAGES[other]}</span>
    </Button>
  );
}

export function Preferences() {
  return (
    <>
      <Choice
        label={common().language}
        value={language.value}
        options={optionsOf(LANGUAGES)}
        onChange={(chosen) => (language.value = chosen)}
      />
      <Choice
        label={common().theme}
        value={theme.value}
        options={optionsOf(common().themes)}
        onChange={(chosen) => (theme.value = chosen)}
      />
      <Toggle on={sound.value === "on"} onChange={(on) => (sound.value = on ? "on" : "off")}>
        {common().sounds}
      </Toggle>
    </>
  );
}
