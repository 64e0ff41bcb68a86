import { InputError } from "@ladders/board-input";
import { type LaddersClient, proto, verifySoloGame } from "@ladders/client/web";
import { soloTermsFromProto } from "@ladders/contracts";
import { soloChances, withOffer } from "@ladders/rules";
import { DiceCheck } from "@ladders/web/components/dice-check.tsx";
import { SoloStage } from "@ladders/web/solo/solo-stage.tsx";
import { useState } from "preact/hooks";
import { useRead } from "../calls.js";
import { Pending, Screen } from "../components/layout.js";
import { formatMoment } from "../formats.js";
import { linkTo } from "../navigation.js";

interface Props {
  readonly playerId: string;
  readonly campaignId: string;
  readonly number: number;
}

export function SoloReplay(props: Props) {
  const { playerId, number } = props;
  const { value, error } = useRead((client) => readGame(client, props));
  const [isShowing, setShowing] = useState(true);
  const title = `Solo game ${number}`;
  if (!value) return <Pending title={title} error={error} />;

  const { campaign, played } = value;
  return (
    <Screen
      title={title}
      intro={
        <>
          As <a href={linkTo("customers", "id", playerId)}>{playerId}</a> saw it on{" "}
          {formatMoment(played.game.time)}.
        </>
      }
    >
      <div class="solo-replay">
        <SoloStage
          campaign={campaign}
          terms={played.terms}
          offer={played.offer}
          played={isShowing ? played : undefined}
          name={playerId}
          onClose={() => setShowing(false)}
          controls={
            <button type="button" class="button gold enter" onClick={() => setShowing(true)}>
              Replay
            </button>
          }
        >
          <DiceCheck seeds={played.game} check={() => verifySoloGame(played.game)} />
        </SoloStage>
      </div>
    </Screen>
  );
}

async function readGame(client: LaddersClient, request: Props) {
  const { playerId, campaignId, number } = request;
  const [{ campaign }, { games }] = await Promise.all([
    client.campaign.getCampaign({ campaignId }),
    client.campaign.listSoloGames({ playerId, campaignId, number }),
  ]);

  const [game] = games;
  const terms = game?.terms;
  if (!campaign || !game || !terms) throw new InputError("there is no record of this game's moves");

  const { fromCell: cell, prizeIds, diceCommitment } = game;
  const chances = Object.fromEntries(
    soloChances(withOffer(soloTermsFromProto(terms), prizeIds), cell).prizes,
  );
  const offer = proto.SoloOffer.create({ number, cell, prizeIds, diceCommitment, chances });
  return { campaign, played: { game, terms, offer } };
}
