// The frames in which every screen is laid out.
import { ErrorMessage } from "@ladders/web/components/error-message.tsx";
import { useTitle } from "@ladders/web/components/use-title.ts";
import type { UserError } from "@ladders/web/server/errors.ts";
import type { ComponentChildren } from "preact";

interface Props {
  readonly title: string;
  /** What stands beside the title, such as buttons. */
  readonly tools?: ComponentChildren;
  readonly intro?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Screen({ title, tools, intro, children }: Props) {
  useTitle(title);

  return (
    <div class="stack screen">
      <div class="heading">
        <div>
          <h1>
            <bdi>{title}</bdi>
          </h1>
          {intro && <p class="intro">{intro}</p>}
        </div>
        {tools}
      </div>
      {children}
    </div>
  );
}

export function Card({ title, tools, intro, children }: Props) {
  return (
    <section class="card stack" aria-label={title}>
      <div class="heading">
        <div>
          <h2>{title}</h2>
          {intro && <p class="hint">{intro}</p>}
        </div>
        {tools}
      </div>
      {children}
    </section>
  );
}

/** A screen whose data hasn't come, or can't. */
export function Pending({ title, error }: { title: string; error: UserError | undefined }) {
  return (
    <Screen title={title}>
      {error ? <ErrorMessage error={error} /> : <p class="empty loading">Loading…</p>}
    </Screen>
  );
}

export function Badge({
  tone,
  children,
}: {
  tone?: "good" | "bad" | undefined;
  children: ComponentChildren;
}) {
  return (
    <span class="badge" data-tone={tone}>
      {children}
    </span>
  );
}

/** A few figures, large. Each has a name, a value and perhaps a remark. */
export function Figures({ figures }: { figures: readonly (readonly [string, string, string?])[] }) {
  return (
    <dl class="figures">
      {figures.map(([name, value, remark]) => (
        <div key={name} class="card">
          <dt>{name}</dt>
          <dd>
            <strong>{value}</strong> {remark && <span class="hint">{remark}</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
