import type { StaffRole } from "@ladders/contracts";
import { ErrorMessage } from "@ladders/web/components/error-message.tsx";
import { leaveToSignIn, rememberPlace, signInLink, signInUrl } from "@ladders/web/sign-in/sign-in.ts";
import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { AuditLog } from "./audit-log.js";
import { useRead } from "./calls.js";
import { CampaignList } from "./campaigns/campaign-list.js";
import { Dashboard } from "./campaigns/dashboard.js";
import { Screen } from "./components/layout.js";
import { Customer } from "./customers/customer.js";
import { CustomerSearch } from "./customers/customer-search.js";
import { SoloReplay } from "./customers/solo-replay.js";
import { TableReplay } from "./customers/table-replay.js";
import { EditorScreen } from "./editor/editor.js";
import { MoneyScreen } from "./money/money-screen.js";
import { linkTo, route } from "./navigation.js";
import { Member, SIGNED_OUT, setToken, signOutReason, token, useMay } from "./session.js";

interface Section {
  readonly path: string;
  readonly title: string;
  readonly role: StaffRole;
  screen(parts: readonly string[], mayEdit: boolean): ComponentChildren;
}

const CAMPAIGNS: Section = {
  path: "campaigns",
  title: "Campaigns",
  role: "viewer",
  screen([id, action], mayEdit) {
    // No campaign's id has an underscore.
    if (mayEdit && id === "_new") return <EditorScreen />;
    if (mayEdit && id && action === "edit") return <EditorScreen campaignId={id} />;
    return id ? <Dashboard campaignId={id} /> : <CampaignList />;
  },
};

const SECTIONS: readonly Section[] = [
  CAMPAIGNS,
  {
    path: "customers",
    title: "Customers",
    role: "support",
    screen([kind, id, campaignId, number]) {
      if (!id) return <CustomerSearch />;
      if (kind === "game") return <TableReplay gameId={id} />;
      if (!campaignId) return <Customer playerId={id} />;
      return <SoloReplay playerId={id} campaignId={campaignId} number={Number(number)} />;
    },
  },
  {
    path: "money",
    title: "Money",
    role: "finance",
    screen: ([playerId]) => <MoneyScreen playerId={playerId} />,
  },
  { path: "log", title: "Audit log", role: "operator", screen: () => <AuditLog /> },
];

export function App() {
  // Whatever somebody has begun ends with their screen, and so is never finished under another token.
  return token.value ? <SignedIn key={token.value} /> : <SignIn />;
}

function SignedIn() {
  const { value: member, error } = useRead(({ staff }) => staff.getStaffMember({}));
  if (error) return <SignIn problem={<ErrorMessage error={error} />} />;

  return (
    member && (
      <Member.Provider value={member}>
        <Workplace />
      </Member.Provider>
    )
  );
}

function Workplace() {
  const { id, role } = useContext(Member);
  const may = useMay();
  const [path, ...parts] = route.value;
  const sections = SECTIONS.filter((section) => may(section.role));
  const current = sections.find((section) => section.path === path);
  const place = linkTo(...route.value);

  // A new screen starts at its top, for the eye and for the keyboard, as a new page would.
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [place]);

  return (
    <>
      <header class="top-bar">
        <Brand />
        <nav>
          {sections.map((section) => (
            <a
              key={section.path}
              href={linkTo(section.path)}
              aria-current={section === (current ?? CAMPAIGNS) ? "page" : undefined}
            >
              {section.title}
            </a>
          ))}
        </nav>
        <p>
          <bdi>{id}</bdi> <span class="tag">{role}</span>
          <button type="button" class="text-button" onClick={() => setToken("", SIGNED_OUT)}>
            Sign out
          </button>
        </p>
      </header>
      <main key={place} ref={main} tabIndex={-1}>
        {current ? current.screen(parts, may("marketing")) : <CampaignList />}
      </main>
    </>
  );
}

function Brand() {
  return (
    <strong class="brand">
      <img src="./icon.svg" alt="" width="28" height="28" />
      Ladders admin
    </strong>
  );
}

function SignIn({ problem }: { problem?: ComponentChildren }) {
  const reason = signOutReason.value;

  // After a sign-out, the company's site would only sign the same person in again.
  useLayoutEffect(() => {
    if (!problem && reason !== SIGNED_OUT) leaveToSignIn();
  }, []);

  return (
    <>
      <header class="top-bar">
        <Brand />
      </header>
      <main class="column">
        <Screen title="Sign in">
          <div class="card stack">
            {problem}
            {reason && <p role="status">{reason}</p>}
            {signInUrl ? (
              <a class="button gold" href={signInLink()} onClick={rememberPlace}>
                Sign in
              </a>
            ) : (
              <p>
                This page is for staff. Ask whoever runs the server for a link that signs you in. They make
                one with <code>ladders admin --role ROLE --subject NAME</code>.
              </p>
            )}
          </div>
        </Screen>
      </main>
    </>
  );
}
