// The shop's own words. Ladders' page brings its own, in the language that the frame's link names.
const en = {
  name: "Your name",
  badName: "A name has 1 to 40 visible characters.",
  signIn: "Sign in",
  signOut: "Sign out",
  hello: "Hello,",
  buy: "Buy a coffee",
  bought: "Enjoy your coffee. It comes with a game.",
  game: "Our game",
  won: "You have won a voucher. Copy its code, and redeem it below.",
  code: "Voucher code",
  redeem: "Redeem",
  redeemed: "Your voucher is redeemed. Enjoy!",
  usedCode: "That voucher has been redeemed already.",
  unknownCode: "You have no voucher with that code. If you have just won it, try again in a moment.",
  vouchers: "Your vouchers",
  used: "redeemed",
  conditions: "Each coffee earns one game. This is an example, so no prize is real.",
};

const de: typeof en = {
  name: "Dein Name",
  badName: "Ein Name hat 1 bis 40 sichtbare Zeichen.",
  signIn: "Anmelden",
  signOut: "Abmelden",
  hello: "Hallo,",
  buy: "Kaffee kaufen",
  bought: "Lass dir den Kaffee schmecken. Ein Spiel gibt es dazu.",
  game: "Unser Spiel",
  won: "Du hast einen Gutschein gewonnen. Kopiere den Code und löse ihn unten ein.",
  code: "Gutscheincode",
  redeem: "Einlösen",
  redeemed: "Dein Gutschein ist eingelöst. Viel Freude damit!",
  usedCode: "Dieser Gutschein wurde schon eingelöst.",
  unknownCode:
    "Du hast keinen Gutschein mit diesem Code. Falls er ganz neu ist, versuche es gleich noch einmal.",
  vouchers: "Deine Gutscheine",
  used: "eingelöst",
  conditions: "Für jeden Kaffee gibt es ein Spiel. Dies ist ein Beispiel, kein Gewinn ist echt.",
};

export const TEXTS = { en, de };

export type Language = keyof typeof TEXTS;

/** What the home page can say of the customer's last action. */
export const NEWS = ["bought", "redeemed", "usedCode", "unknownCode"] as const;

export type News = (typeof NEWS)[number];
