import type { proto } from "@ladders/client/web";
import { enumFromProto, PRIZE_KINDS } from "@ladders/contracts";
import type { PrizeKind } from "@ladders/rules";
import { titleOf } from "../language/formats.js";
import { amountOf } from "../money.js";
import { usePicture } from "../shop/use-picture.js";

// Steps of the golden angle keep the colours of any number of prizes apart.
const HUE_STEP = 137.5;

const ICONS: Readonly<Record<PrizeKind, string>> = {
  cash: "M3 7h18v10H3zM12 9.5a2.5 2.5 0 1 0 .01 0M6 12h.01M18 12h.01",
  code: "M3 7h18v3a2 2 0 0 0 0 4v3H3v-3a2 2 0 0 0 0-4zM14 7v2M14 11.5v1M14 15v2",
  item: "M4 9h16v4H4zM5.5 13v7h13v-7M12 9v11M12 9C6 9 8 2 12 9c4-7 6 0 0 0",
};

/** A prize as the page shows it, in the page's language. */
export interface ShownPrize {
  readonly id: string;
  readonly title: string;
  readonly cells: readonly number[];
  readonly kind: PrizeKind;
  readonly amount: string;
  readonly hue: number;
  readonly pictureId: string | undefined;
}

export function kindOf({ kind }: proto.SoloPrize): PrizeKind {
  return enumFromProto(PRIZE_KINDS, kind) ?? "item";
}

export function hueOf(prizeIndex: number): number {
  return prizeIndex * HUE_STEP;
}

export function shownPrizes({ currency, look }: proto.Campaign, { prizes }: proto.SoloTerms): ShownPrize[] {
  const pictures = new Map(Object.entries(look?.prizePictures ?? {}));

  return prizes.map((prize, index) => ({
    id: prize.id,
    title: titleOf(prize),
    cells: prize.cells,
    kind: kindOf(prize),
    amount: amountOf(prize.cents, currency),
    hue: hueOf(index),
    pictureId: pictures.get(prize.id),
  }));
}

/** The shop's picture of a prize, or else an icon of its kind. Its title is always near. */
export function PrizeBadge({ prize: { kind, hue, pictureId } }: { prize: ShownPrize }) {
  const picture = usePicture(pictureId);

  return (
    <span class="prize-badge" style={{ "--hue": hue }}>
      {picture ? (
        <img src={picture} alt="" />
      ) : (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={ICONS[kind]} />
        </svg>
      )}
    </span>
  );
}
