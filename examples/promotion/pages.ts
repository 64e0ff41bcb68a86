// `html` escapes whatever is put into it, so a customer's name stays text.
import { html } from "hono/html";

const DOLLARS = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });

export interface Customer {
  readonly id: string;
  readonly name: string;
}

export interface Prize {
  readonly customerId: string;
  readonly cents: number;
  readonly gameUrl: string;
}

export function signInPage(returnTo = "", problem = "") {
  return page(html`
    <form method="post" action="/sign-in">
      <input type="hidden" name="return_to" value="${returnTo}">
      <label>Your name <input name="name" required maxlength="40"></label>
      <button>Sign in</button>
      <p role="alert">${problem}</p>
    </form>`);
}

export function homePage({ name }: Customer, prizes: readonly Prize[]) {
  const rows = prizes.map(
    ({ cents, gameUrl }) =>
      html`<li>${DOLLARS.format(cents / 100)} of shop credit, won in <a href="${gameUrl}">this game</a></li>`,
  );

  return page(html`
    <p>Hello, <bdi>${name}</bdi>.</p>
    <p><a href="/play" target="_blank">Play our spring game</a></p>
    <h2>Your prizes</h2>
    ${rows.length > 0 ? html`<ul>${rows}</ul>` : html`<p>None yet.</p>`}
    <p><a href="/">Look again</a></p>`);
}

function page(content: ReturnType<typeof html>) {
  return html`<!doctype html>
    <html lang="en">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>The Corner Shop</title>
      <link rel="icon" href="data:,">
      <style>
        body { max-width: 32rem; margin: 2rem auto; padding: 0 1rem; font: 1.1rem/1.5 system-ui; overflow-wrap: anywhere }
        input, button { padding: 0.4rem; font: inherit }
      </style>
      <main><h1>The Corner Shop</h1>${content}</main>
    </html>`;
}
