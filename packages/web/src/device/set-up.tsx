import type { Board } from "@ladders/rules";
import { useState } from "preact/hooks";
import { type Choice, type Problem, STANDARD_CHOICE } from "../choice/choice.js";
import { GameChooser } from "../choice/game-chooser.js";
import { StartButton } from "../choice/start-button.js";
import { useChoice } from "../choice/use-choice.js";
import { ConfirmDialog } from "../components/confirm-button.js";
import { useTitle } from "../components/use-title.js";
import { t } from "../language/translate.js";
import { randomSeed } from "../random-seed.js";
import { asTyped, namesOf, PlayerFields, type Players, problemWithNames } from "./players.js";
import type { SavedGame } from "./saved-game.js";

const TWO_PEOPLE: Players = { people: ["", ""], bots: 0 };

interface Props {
  /** The form starts with this game's players and choices. */
  readonly last: SavedGame | undefined;
  /** Why the saved game can't be opened. */
  readonly problem: Problem | undefined;
  /** To the last game, if it isn't over. */
  readonly onBack: (() => void) | undefined;
  onStart(game: SavedGame): void;
}

export function SetUp({ last, problem, onBack, onStart }: Props) {
  const [players, setPlayers] = useState(asTyped(last ?? TWO_PEOPLE));
  const choosing = useChoice(() => firstChoice(last));
  const [isAsking, setAsking] = useState(false);
  const seats = players.people.length + players.bots;
  const nameProblem = problemWithNames(players);
  useTitle(t("device.title"));

  function submit(event: Event): void {
    event.preventDefault();
    if (!choosing.board || nameProblem) return;

    // Enter in any field sends the form, which mustn't end a game unasked.
    if (onBack) setAsking(true);
    else start();
  }

  function start(): void {
    const { board, choice } = choosing;
    if (!board) return;

    const { boardKind, rules, tableRules } = choice;
    onStart({
      boardKind,
      board,
      rules,
      tableRules: seats > 1 ? tableRules : undefined,
      people: namesOf(players),
      bots: players.bots,
      diceSeed: randomSeed(),
      moves: 0,
    });
  }

  return (
    <div class="column">
      <h1>{t("device.title")}</h1>
      <p class="intro">{t("device.intro")}</p>
      {problem && (
        <p class="error" role="alert">
          {problem.problem}
        </p>
      )}
      {onBack && (
        <div class="card stack">
          <p>{t("device.underWay")}</p>
          <button type="button" class="button gold" onClick={onBack}>
            {t("reminder.back")}
          </button>
        </div>
      )}
      <form class="card stack" onSubmit={submit}>
        <PlayerFields players={players} onChange={setPlayers} />
        <GameChooser choosing={choosing} players={seats} takesTurns />
        {nameProblem && (
          <p class="error" role="alert">
            {nameProblem}
          </p>
        )}
        <StartButton choosing={choosing}>{t("waiting.start")}</StartButton>
      </form>
      {isAsking && (
        <ConfirmDialog
          question={t("device.endQuestion")}
          confirmLabel={t("device.endIt")}
          onConfirm={start}
          onClose={() => setAsking(false)}
        >
          <p>{t("device.endWarning")}</p>
        </ConfirmDialog>
      )}
    </div>
  );
}

function firstChoice(last: SavedGame | undefined): Choice {
  const fresh: Choice = { ...STANDARD_CHOICE, boardKind: "classic", seed: randomSeed() };
  if (!last) return fresh;

  const { boardKind, board, rules, tableRules = fresh.tableRules } = last;
  return {
    ...fresh,
    boardKind,
    rules,
    tableRules,
    ...(boardKind === "generated" && { generatedSize: board.size, keptBoard: board }),
    ...(boardKind === "own" && { ownText: writeBoard(board) }),
  };
}

/** As YAML, which is easy to edit. */
function writeBoard({ size, startCell, snakes, ladders }: Board): string {
  return [
    `size: ${size}`,
    ...(startCell > 0 ? [`start_cell: ${startCell}`] : []),
    `snakes: {${snakes.map(({ head, tail }) => `${head}: ${tail}`).join(", ")}}`,
    `ladders: {${ladders.map(({ bottom, top }) => `${bottom}: ${top}`).join(", ")}}`,
  ].join("\n");
}
