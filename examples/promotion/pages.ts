// `html` escapes whatever is put into it, so a customer's name stays text.
import { randomUUID } from "node:crypto";
import { html } from "hono/html";
import { PRIZES } from "./campaign.js";
import { type Language, type News, TEXTS } from "./texts.js";

export interface Customer {
  readonly id: string;
  readonly name: string;
}

export interface Voucher {
  readonly customerId: string;
  readonly prizeId: string;
  readonly code: string;
  isRedeemed: boolean;
}

interface Home {
  readonly customer: Customer;
  readonly gameUrl: string;
  readonly vouchers: readonly Voucher[];
  readonly news: News | undefined;
}

export function signInPage(language: Language, isNameBad = false) {
  const texts = TEXTS[language];

  return page(
    language,
    html`
    <form method="post" action="/sign-in">
      <label>${texts.name} <input name="name" required maxlength="40"></label>
      <button>${texts.signIn}</button>
      <p role="alert">${isNameBad ? texts.badName : ""}</p>
    </form>`,
  );
}

export function homePage(language: Language, { customer, gameUrl, vouchers, news }: Home) {
  const texts = TEXTS[language];

  return page(
    language,
    html`
    <form method="post" action="/sign-out">
      ${texts.hello} <bdi>${customer.name}</bdi>. <button>${texts.signOut}</button>
    </form>
    <form method="post" action="/buy">
      <input type="hidden" name="order" value="${randomUUID()}">
      <button>${texts.buy}</button>
    </form>
    <p role="status">${news && texts[news]}</p>
    <p id="won" hidden>${texts.won}</p>

    <iframe src="${gameUrl}" title="${texts.game}" allow="clipboard-write"></iframe>
    <script type="module" src="/frame.js"></script>

    <h2>${texts.vouchers}</h2>
    <form method="post" action="/redeem">
      <label>${texts.code} <input name="code" required autocomplete="off"></label>
      <button>${texts.redeem}</button>
    </form>
    <ul>${vouchers.map((voucher) => voucherRow(language, voucher))}</ul>`,
  );
}

export function conditionsPage(language: Language) {
  return page(language, html`<p>${TEXTS[language].conditions}</p>`);
}

function voucherRow(language: Language, { prizeId, code, isRedeemed }: Voucher) {
  const prize = PRIZES.find(({ id }) => id === prizeId);
  const title = language === "de" ? prize?.titles.de : prize?.title;
  return html`<li>${title}: ${isRedeemed ? TEXTS[language].used : code}</li>`;
}

function page(language: Language, content: ReturnType<typeof html>) {
  return html`<!doctype html>
    <html lang="${language}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>Corner Café</title>
      <link rel="icon" href="data:,">
      <style>
        body { max-width: 30rem; margin: 1rem auto; padding: 0 0.5rem; font: 1rem/1.5 system-ui; overflow-wrap: anywhere }
        nav { float: right }
        h1 { font-size: 1.5rem }
        form { margin: 0.5rem 0 }
        input, button { padding: 0.4rem; font: inherit }
        iframe { width: 100%; height: 40rem; border: 0; border-radius: 1rem }
      </style>
      <nav><a href="?lang=de" lang="de">Deutsch</a> <a href="?lang=en" lang="en">English</a></nav>
      <main><h1>Corner Café</h1>${content}</main>
    </html>`;
}
