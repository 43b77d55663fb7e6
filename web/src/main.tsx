import { effect } from "@preact/signals";
import { render } from "preact";
import { language } from "./i18n";
import { loadMe, me } from "./me";
import { theme } from "./preferences";
import { path } from "./router";
import { Account } from "./screens/Account";
import { Doorway } from "./screens/Doorway";
import { HistoryPage } from "./screens/History";
import { Home } from "./screens/Home";
import { Invitations } from "./screens/Invitations";
import { DeadEnd } from "./screens/Page";
import { RecoveryCodeNotice } from "./screens/RecoveryCode";
import { OwnReplayPage, SharedReplayPage } from "./screens/ReplayPages";
import { SignIn } from "./screens/SignIn";
import { Confirmation } from "./ui/Dialog";
import { Loaded } from "./ui/Loaded";
import { Toasts } from "./ui/Toasts";
import "./styles/index.css";

function Screen() {
  const [, kind, id, part] = path.value.split("/");
  if (kind === "t" && id) return <Doorway key={path.value} table={id} tv={part === "tv"} />;
  if (kind === "m" && id) return <OwnReplayPage key={id} match={id} />;
  if (kind === "r" && id) return <SharedReplayPage key={id} token={id} />;
  if (kind === "account" && me.value) return <Account user={me.value} />;
  if (kind === "history" && me.value) return <HistoryPage />;
  return kind ? <SignIn /> : <Home />;
}

function App() {
  return (
    <>
      <Loaded load={loadMe} failed={(problem) => <DeadEnd>{problem}</DeadEnd>}>
        {() => <Screen />}
      </Loaded>
      {me.value && !path.value.endsWith("/tv") && <Invitations key={me.value.id} />}
      <RecoveryCodeNotice />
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
