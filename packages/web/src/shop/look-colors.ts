// The page's colours for a shop that has chosen two of its own. Text is readable on any pair.

type Rgb = readonly number[];

const BLACK: Rgb = [0, 0, 0];
const WHITE: Rgb = [255, 255, 255];

// WCAG asks for 4.5. The felt has a sheen, which takes some away.
const READABLE = 4.5;
const READABLE_ON_FELT = 7;
const FELT_DARKNESS = 10;
const STEPS = 20;

/** The values of theme.css's properties. Both colours are `#rrggbb`. */
export function lookColors(accentColor: string, backgroundColor: string): Record<string, string> {
  const [accent, page] = [parse(accentColor), parse(backgroundColor)];
  const text = inkOn(page);
  // Cards lie further from the text than the page does, so what can be read on the page can be read on them.
  const card = text === BLACK ? mix(page, WHITE, 0.7) : mix(page, BLACK, 0.35);
  const felt = shifted(accent, BLACK, WHITE, FELT_DARKNESS);
  const gold = shifted(accent, WHITE, felt, READABLE_ON_FELT);

  const colors = {
    page,
    "page-glow": page,
    inset: page,
    card,
    "card-edge": mix(page, text, 0.2),
    text,
    "muted-text": shifted(mix(page, text, 0.65), text, page, READABLE),
    link: shifted(accent, text, page, READABLE),
    focus: text,
    button: card,
    "button-text": text,
    "button-edge": mix(page, text, 0.45),
    accent,
    "on-accent": inkOn(accent),
    "accent-edge": mix(accent, contrast(accent, page) < 1.5 ? text : BLACK, 0.45),
    felt,
    "felt-edge": mix(felt, BLACK, 0.35),
    "on-felt": WHITE,
    gold,
    "gold-edge": mix(gold, BLACK, 0.4),
    "on-gold": BLACK,
  };
  return {
    ...Object.fromEntries(Object.entries(colors).map(([name, color]) => [`--${name}`, format(color)])),
    "color-scheme": text === BLACK ? "light" : "dark",
  };
}

/** One of black and white always has a contrast of over 4.5. */
function inkOn(background: Rgb): Rgb {
  return contrast(background, BLACK) >= contrast(background, WHITE) ? BLACK : WHITE;
}

/** The colour, moved no further towards `target` than it takes to stand out from `other`. */
function shifted(color: Rgb, target: Rgb, other: Rgb, wantedContrast: number): Rgb {
  const candidates = Array.from({ length: STEPS }, (_, step) => mix(color, target, step / STEPS));
  const isOnTargetsSide = (each: Rgb) =>
    luminance(each) > luminance(other) === luminance(target) > luminance(other);
  return (
    candidates.find((each) => isOnTargetsSide(each) && contrast(each, other) >= wantedContrast) ?? target
  );
}

function mix(from: Rgb, to: Rgb, part: number): Rgb {
  return from.map((channel, index) => Math.round(channel + part * ((to[index] ?? 0) - channel)));
}

function contrast(one: Rgb, other: Rgb): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function luminance(color: Rgb): number {
  const [red = 0, green = 0, blue = 0] = color
    .map((channel) => channel / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function parse(color: string): Rgb {
  return [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
}

function format(color: Rgb): string {
  return `#${color.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}
