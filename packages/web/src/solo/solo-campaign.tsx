import type { proto } from "@ladders/client/web";
import { useEffect, useRef, useState } from "preact/hooks";
import { SmallPrint } from "../campaign/conditions.js";
import { EntryPanel } from "../campaign/entry-panel.js";
import type { Standing } from "../campaign/standing.js";
import { Standings } from "../campaign/standings.js";
import { ErrorMessage } from "../components/error-message.js";
import { linkTo } from "../language/tags.js";
import { rich } from "../language/translate.js";
import { playerName } from "../player/identity.js";
import type { Player } from "../player/player.js";
import { currentPlayer } from "../player/player.js";
import { PlayingAs } from "../player/playing-as.js";
import { randomSeed } from "../random-seed.js";
import { LINKS } from "../routes.js";
import { Outage, toUserError, type UserError } from "../server/errors.js";
import { tellParent } from "../shop/frame.js";
import { kindOf } from "./prize.js";
import { LazyCheck, SoloHistory } from "./solo-history.js";
import type { PlayedGame } from "./solo-stage.js";
import { SoloStage } from "./solo-stage.js";

interface Props {
  readonly standing: Standing;
  readonly terms: proto.SoloTerms;
  /** False while the standing is being read again after a change. */
  readonly isFresh: boolean;
  readonly error: UserError | undefined;
  onChange(): void;
}

/** A solo campaign's screen. One call plays the game, so all that follows it is only a showing. */
export function SoloCampaign({ standing, terms, isFresh, error, onChange }: Props) {
  const { campaign, soloOffer: offer } = standing;
  const player = currentPlayer.value;
  const [played, setPlayed] = useState<PlayedGame>();
  const [isMoving, setMoving] = useState(false);
  const unanswered = useRef<{ offer: proto.SoloOffer; terms: proto.SoloTerms }>(undefined);

  async function play({ client }: Player): Promise<void> {
    // A game whose answer was lost may have been played. Asking for it again shows it, and spends nothing more.
    const asked = unanswered.current ?? (offer && { offer, terms });
    if (!asked) return;

    const { number, diceCommitment, prizeIds } = asked.offer;
    unanswered.current = asked;
    try {
      const request = { campaignId: campaign.id, number, diceCommitment, prizeIds, clientSeed: randomSeed() };
      const game = (await client.campaign.playSolo(request)).game as proto.SoloGame;
      if (unanswered.current !== asked) return;

      unanswered.current = undefined;
      setPlayed({ ...asked, game });
      setMoving(true);
    } catch (cause) {
      if (unanswered.current === asked && !(toUserError(cause) instanceof Outage))
        unanswered.current = undefined;
      throw cause;
    }
  }

  // Once the offer has moved on, that game was played. It may have taken the last entry, and with it the button.
  useEffect(() => {
    const asked = unanswered.current;
    // After a failure, the next reading of the standing tries again.
    if (player && asked && offer && offer.number > asked.offer.number) play(player).catch(() => {});
  }, [standing]);

  function announce({ number, prizeId }: proto.SoloGame): void {
    setMoving(false);
    tellParent({ type: "ladders:game-ended", campaignId: campaign.id, won: prizeId !== "", number, prizeId });
  }

  const paysCash = terms.prizes.some((prize) => kindOf(prize) === "cash");
  return (
    <SoloStage
      campaign={campaign}
      terms={terms}
      offer={offer}
      played={played}
      name={playerName.value ?? ""}
      onEnd={announce}
      onClose={() => setPlayed(undefined)}
      controls={
        <>
          <EntryPanel standing={standing} onEnter={play} onChange={onChange} isStale={!isFresh && !error} />
          <ErrorMessage error={error} />
        </>
      }
    >
      {played && !isMoving && <LazyCheck {...played} />}
      {/* It would give the result away. */}
      {player && offer && offer.number > 1 && !isMoving && (
        <SoloHistory key={`${offer.number} ${player.token}`} campaign={campaign} player={player} />
      )}
      {!isMoving && <Standings campaign={campaign} />}
      <SmallPrint campaign={campaign}>
        {paysCash && rich("solo.cashIntoWallet", { a: linkTo(LINKS.wallet) })}
      </SmallPrint>
      <PlayingAs />
    </SoloStage>
  );
}
