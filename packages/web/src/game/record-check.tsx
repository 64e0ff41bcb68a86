import { type GameRecord, verifyRecord } from "@ladders/client/web";
import { hasHiddenId, paymentStateOf } from "@ladders/contracts";
import { DiceCheck } from "../components/dice-check.js";
import { t } from "../language/translate.js";

/** The dice check of a game at a table. It is made again if a payment adds to the record. */
export function RecordCheck({ game, events }: GameRecord) {
  if (hasHiddenId(game)) return <p class="hint">{t("dice.private")}</p>;

  const scripted = game.seats.filter((_, index) => game.scriptedSeats.includes(index));
  const isUnpaid = ["awaited", "failed"].includes(paymentStateOf(game));
  const caveats = [
    ...scripted.map(({ name }) => t("dice.scripted", { name })),
    ...(isUnpaid ? [t("dice.unpaid")] : []),
  ];

  return <DiceCheck seeds={game} check={() => verifyRecord({ game, events })} caveats={caveats} />;
}
