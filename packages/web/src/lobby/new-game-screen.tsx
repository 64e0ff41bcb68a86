import { proto } from "@ladders/client/web";
import { boardToProto, rulesToProto } from "@ladders/contracts";
import { areStandardRules, MIN_PLAYERS, STANDARD_SIZE } from "@ladders/rules";
import { useState } from "preact/hooks";
import { type Choice, STANDARD_CHOICE } from "../choice/choice.js";
import { type Card, Cards } from "../choice/controls.js";
import { GameChooser } from "../choice/game-chooser.js";
import { StartButton } from "../choice/start-button.js";
import { type Choosing, useChoice } from "../choice/use-choice.js";
import { ErrorMessage } from "../components/error-message.js";
import { useTitle } from "../components/use-title.js";
import { listOf } from "../language/formats.js";
import { t } from "../language/translate.js";
import { hasRealMoney } from "../money.js";
import { NameField } from "../player/name-field.js";
import { ensurePlayer } from "../player/player.js";
import { useAction } from "../server/calls.js";
import { paysPrizes } from "../server/server-info.js";

import { hostGame } from "./start-playing.js";

const { GAME_MODE_LOCKSTEP, GAME_MODE_TURN_BASED } = proto.GameMode;

const modes = (): Card<boolean>[] => [
  { value: false, name: t("game.lockstep"), hint: t("newGame.lockstepHint") },
  { value: true, name: t("game.turnBased"), hint: t("newGame.turnsHint") },
];

const listings = (): Card<boolean>[] => [
  { value: false, name: t("newGame.anybody"), hint: t("newGame.anybodyHint") },
  { value: true, name: t("newGame.invited"), hint: t("newGame.invitedHint") },
];

export function NewGameScreen() {
  const [takesTurns, setTakesTurns] = useState(false);
  const [unlisted, setUnlisted] = useState(false);
  const choosing = useChoice(() => STANDARD_CHOICE);
  const action = useAction();
  useTitle(t("lobby.newGame"));

  function submit(event: Event): void {
    event.preventDefault();
    if (choosing.problem) return;

    const { rules, tableRules } = choosing.choice;
    void action.run(async () =>
      hostGame(await ensurePlayer(), {
        mode: takesTurns ? GAME_MODE_TURN_BASED : GAME_MODE_LOCKSTEP,
        unlisted,
        boardSource: boardSourceOf(choosing),
        rules: rulesToProto(rules),
        tableRules: takesTurns ? tableRules : undefined,
      }),
    );
  }

  return (
    <div class="column">
      <h1>{t("lobby.newGame")}</h1>
      <form class="card stack" onSubmit={submit}>
        <NameField />
        <Cards label={t("newGame.how")} options={modes()} chosen={takesTurns} onChoose={setTakesTurns} />
        <Cards label={t("newGame.who")} options={listings()} chosen={unlisted} onChoose={setUnlisted} />
        <GameChooser choosing={choosing} players={MIN_PLAYERS} takesTurns={takesTurns} />
        {paysPrizes.value && <Stakes choice={choosing.choice} takesTurns={takesTurns} />}
        <ErrorMessage error={action.error} />
        <StartButton choosing={choosing} isBusy={action.isBusy}>
          {t("newGame.setUp")}
        </StartButton>
      </form>
    </div>
  );
}

function boardSourceOf({ board, choice }: Choosing): proto.CreateGameRequest["boardSource"] {
  if (board) return { $case: "board", value: boardToProto(board) };
  if (choice.generatedSize === STANDARD_SIZE) return undefined;
  return { $case: "boardSpec", value: proto.BoardSpec.create({ size: choice.generatedSize, tidy: true }) };
}

/** Whether the game will pay, and if not, which choices stand in the way. */
function Stakes({ choice, takesTurns }: { choice: Choice; takesTurns: boolean }) {
  const isStandardBoard = choice.boardKind === "generated" && choice.generatedSize === STANDARD_SIZE;
  const isPlayMoney = hasRealMoney.value;
  const missing = [
    ...(takesTurns ? [t("stakes.lockstep")] : []),
    ...(isStandardBoard ? [] : [t("stakes.standardBoard", { size: STANDARD_SIZE })]),
    ...(areStandardRules(choice.rules) ? [] : [t("stakes.noRules")]),
  ];

  return (
    <p class="stakes" role="status" data-pays={missing.length === 0}>
      <strong>{missing.length === 0 ? t("stakes.pays", { isPlayMoney }) : t("stakes.practice")}</strong>{" "}
      {missing.length > 0 && t("stakes.choose", { isPlayMoney, choices: listOf(missing) })}
    </p>
  );
}
