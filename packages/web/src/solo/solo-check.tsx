import { type proto, verifySoloGame } from "@ladders/client/web";
import { DiceCheck } from "../components/dice-check.js";

interface Props {
  readonly game: proto.SoloGame;
  /** What the customer saw before they played. A game from their list has neither. */
  readonly terms?: proto.SoloTerms;
  readonly offer?: proto.SoloOffer;
}

export function SoloCheck({ game, terms, offer }: Props) {
  return <DiceCheck seeds={game} check={() => verifySoloGame(game, terms, offer)} isInList={!offer} />;
}
