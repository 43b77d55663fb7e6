import { effect } from "@preact/signals";
import { render } from "preact";
import { language } from "./i18n";
import { loadMe } from "./me";
import { theme } from "./preferences";
import { path } from "./router";
import { Doorway } from "./screens/Doorway";
import { Home } from "./screens/Home";
import { DeadEnd } from "./screens/Page";
import { Confirmation } from "./ui/Dialog";
import { Loaded } from "./ui/Loaded";
import { Toasts } from "./ui/Toasts";
import "./styles/index.css";

function Screen() {
  const [, kind, id] = path.value.split("/");
  if (kind === "t" && id) return <Doorway key={id} table={id} />;
  return <Home />;
}

function App() {
  return (
    <>
      <Loaded load={loadMe} failed={(problem) => <DeadEnd>{problem}</DeadEnd>}>
        {() => <Screen />}
      </Loaded>
      <Confirmation />
      <Toasts />
    </>
  );
}

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = theme.value;
});

render(<App />, document.getElementById("app") as HTMLElement);
