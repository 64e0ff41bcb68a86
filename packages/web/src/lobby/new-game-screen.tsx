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
import { hasRealMoney } from "../money.js";
import { NameField } from "../player/name-field.js";
import { useAction } from "../server/calls.js";
import { paysPrizes } from "../server/server-info.js";
import { listOf } from "../wording.js";
import { hostGame } from "./start-playing.js";

const { GAME_MODE_LOCKSTEP, GAME_MODE_TURN_BASED } = proto.GameMode;

const MODES: Card<boolean>[] = [
  { value: false, name: "Lockstep", hint: "Everybody rolls each round, in any order." },
  { value: true, name: "Turn-based", hint: "One after another, the classic way." },
];

const LISTINGS: Card<boolean>[] = [
  { value: false, name: "Anybody", hint: "The game is listed among the open tables." },
  { value: true, name: "By invitation", hint: "Only people who have the link can find it." },
];

export function NewGameScreen() {
  const [takesTurns, setTakesTurns] = useState(false);
  const [unlisted, setUnlisted] = useState(false);
  const choosing = useChoice(() => STANDARD_CHOICE);
  const action = useAction();
  useTitle("New game");

  function submit(event: Event): void {
    event.preventDefault();
    if (choosing.problem) return;

    const { rules, tableRules } = choosing.choice;
    void action.run(() =>
      hostGame({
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
      <h1>New game</h1>
      <form class="card stack" onSubmit={submit}>
        <NameField />
        <Cards label="How do you play?" options={MODES} chosen={takesTurns} onChoose={setTakesTurns} />
        <Cards label="Who can join?" options={LISTINGS} chosen={unlisted} onChoose={setUnlisted} />
        <GameChooser choosing={choosing} players={MIN_PLAYERS} takesTurns={takesTurns} />
        {paysPrizes.value && <Stakes choice={choosing.choice} takesTurns={takesTurns} />}
        <ErrorMessage error={action.error} />
        <StartButton choosing={choosing} isBusy={action.isBusy}>
          Set up the table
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
  const prizes = hasRealMoney.value ? "play money" : "prizes";
  const missing = [
    ...(takesTurns ? ["lockstep"] : []),
    ...(isStandardBoard ? [] : [`a generated board of ${STANDARD_SIZE} cells`]),
    ...(areStandardRules(choice.rules) ? [] : ["no house rules"]),
  ];

  return (
    <p class="stakes" role="status" data-pays={missing.length === 0}>
      <strong>
        {missing.length === 0 ? `This game pays ${prizes}.` : "A practice game, which pays nothing."}
      </strong>{" "}
      {missing.length > 0 && `For ${prizes}, choose ${listOf(missing)}.`}
    </p>
  );
}
