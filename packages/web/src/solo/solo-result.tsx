import type { proto } from "@ladders/client/web";
import { CopyField } from "../components/copy-field.js";
import { useKeptFocus } from "../components/use-kept-focus.js";
import { linkTo } from "../language/tags.js";
import { rich, t } from "../language/translate.js";
import { LINKS } from "../routes.js";
import type { ShownPrize } from "./prize.js";
import { PrizeBadge } from "./prize.js";

const CONFETTI = Array.from({ length: 28 }, (_, index) => index);

interface Props {
  readonly game: proto.SoloGame;
  readonly prize: ShownPrize | undefined;
  readonly isTryOut: boolean;
}

/** How a solo game came out. It lies over the board. */
export function SoloResult({ game, prize, isTryOut }: Props) {
  const heading = useKeptFocus<HTMLHeadingElement>();
  const isWin = prize !== undefined && prize.cells.length > 0;
  const lesserNews = prize ? t("solo.consoled") : t("solo.noPrize");

  return (
    <section class="solo-result card" aria-label={t("result.title")} data-won={isWin}>
      {isWin && (
        <div class="confetti">
          {CONFETTI.map((index) => (
            <i key={index} style={{ "--index": index }} />
          ))}
        </div>
      )}
      {prize && <PrizeBadge prize={prize} />}
      <h2 ref={heading} tabIndex={-1}>
        {isWin ? t("result.youWin") : lesserNews}
        {prize && <bdi>{prize.title}</bdi>}
      </h2>
      {isTryOut && <p>{t("solo.tryOutNote")}</p>}
      {!isTryOut && (prize ? <Collection game={game} prize={prize} /> : <p>{t("solo.thanks")}</p>)}
    </section>
  );
}

/** How the winner comes by their prize. */
function Collection({ game, prize: { kind, amount } }: { game: proto.SoloGame; prize: ShownPrize }) {
  if (kind === "cash") return <p>{rich("solo.cashWon", { amount, a: linkTo(LINKS.wallet) })}</p>;
  if (kind === "item") return <p>{t("solo.itemWon")}</p>;

  return (
    <div class="voucher">
      <CopyField label={t("solo.yourCode")} text={game.code} />
      <p class="hint">{t("solo.findAgain")}</p>
    </div>
  );
}
