import { proto } from "@ladders/client/web";
import { soloMoveToProto, soloTermsFromProto } from "@ladders/contracts";
import { playSolo, soloChances } from "@ladders/rules";
import { useMemo, useState } from "preact/hooks";
import { TapGuard } from "../components/tap-guard.js";
import { t } from "../language/translate.js";
import { randomSeed } from "../random-seed.js";
import type { PlayedGame } from "./solo-stage.js";
import { SoloStage } from "./solo-stage.js";

/** The customer's screen, played in the browser with no call, entry or prize. The terms needn't have been saved. */
export function TryOut({ campaign, terms }: { campaign: proto.Campaign; terms: proto.SoloTerms }) {
  const setup = useMemo(() => soloTermsFromProto(terms), [terms]);
  const [keptCell, setKeptCell] = useState<number>();
  const [played, setPlayed] = useState<PlayedGame>();
  const cell = keptCell ?? setup.board.startCell;

  const offer = useMemo(() => {
    const chances = Object.fromEntries(soloChances(setup, cell).prizes);
    return proto.SoloOffer.create({ cell, chances, prizeIds: setup.prizes.map(({ id }) => id) });
  }, [setup, cell]);

  function play(): void {
    const { moves, prizeId, nextCell } = playSolo(setup, cell, {
      diceSeed: randomSeed(),
      playerId: "",
      clientSeed: "",
    });
    const game = {
      fromCell: cell,
      moves: moves.map(soloMoveToProto),
      prizeId: prizeId ?? "",
      prizeIds: offer.prizeIds,
    };

    setPlayed({ game: proto.SoloGame.create(game), terms, offer });
    if (setup.keepPlace) setKeptCell(nextCell);
  }

  return (
    <SoloStage
      campaign={campaign}
      terms={terms}
      offer={offer}
      played={played}
      name=""
      isTryOut
      onClose={() => setPlayed(undefined)}
      controls={
        <>
          <p role="status">{t("solo.tryOutNote")}</p>
          <TapGuard>
            <button type="button" class="button gold enter" onClick={play}>
              {t("solo.tryIt")}
            </button>
          </TapGuard>
        </>
      }
    />
  );
}
