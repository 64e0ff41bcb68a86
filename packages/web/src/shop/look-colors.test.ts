import { expect, test } from "vitest";
import { lookColors } from "./look-colors.js";

const LEVELS = ["00", "77", "bb", "ff"];
const COLORS = LEVELS.flatMap((red) =>
  LEVELS.flatMap((green) => LEVELS.map((blue) => `#${red}${green}${blue}`)),
);

const TEXT_ON = {
  page: ["text", "muted-text", "link"],
  card: ["text", "muted-text", "link"],
  button: ["button-text"],
  accent: ["on-accent"],
  felt: ["on-felt", "gold"],
  gold: ["on-gold"],
};

/** WCAG's relative luminance, plus its allowance for flare. */
function brightness(color) {
  const [red, green, blue] = [...Buffer.from(color.slice(1), "hex")].map((byte) =>
    byte <= 10 ? byte / 3294.6 : ((byte + 14.025) / 269.025) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

test("all text has a contrast of 4.5 with what it is on, whichever two colours a shop chooses", () => {
  const faults = [];
  for (const [accent, background] of COLORS.flatMap((one) => COLORS.map((other) => [one, other]))) {
    const colors = lookColors(accent, background);

    for (const [surface, inks] of Object.entries(TEXT_ON)) {
      for (const ink of inks) {
        const ratio = brightness(colors[`--${ink}`]) / brightness(colors[`--${surface}`]);
        if (!(Math.max(ratio, 1 / ratio) >= 4.5))
          faults.push(`${accent} ${background}: ${ink} on ${surface}`);
      }
    }
  }

  expect(faults).toEqual([]);
});
