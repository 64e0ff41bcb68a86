import { DEFAULT_GAMES_EACH, soloFigures } from "@ladders/back-office/solo-figures";
import { InputError } from "@ladders/board-input";
import type { proto } from "@ladders/client/web";
import { MAX_SOLO_PRIZES } from "@ladders/rules";
import { type Problem, STANDARD_CHOICE } from "@ladders/web/choice/choice.ts";
import { HouseRules } from "@ladders/web/choice/house-rules.tsx";
import type { Choosing } from "@ladders/web/choice/use-choice.ts";
import { ErrorMessage } from "@ladders/web/components/error-message.tsx";
import { useAction } from "@ladders/web/server/calls.ts";
import { useMemo, useState } from "preact/hooks";
import { asMember } from "../calls.js";
import { FileButton, Menu } from "../components/fields.js";
import { Card } from "../components/layout.js";
import type { Attempt } from "./attempt.js";
import { type Editing, LABELS, newPrize } from "./draft.js";
import { DraftCheck, DraftField } from "./draft-fields.js";
import { PrizeBoard } from "./prize-board.js";
import { PrizeFields } from "./prize-fields.js";

const NAMED_BOARDS = [
  ["quick", "Quick"],
  ["classic", "Classic"],
] as const;

interface Props {
  readonly editing: Editing;
  readonly shown: Attempt<proto.Campaign>;
  /** Undefined until the campaign has been created. */
  readonly campaignId: string | undefined;
  readonly stocks: readonly proto.PrizeStock[];
  onCodes(): void;
}

export function SoloFields({ editing, shown, campaignId, stocks, onCodes }: Props) {
  const { prizes } = editing.draft;
  const [chosen, setChosen] = useState(0);
  const selected = Math.min(chosen, prizes.length - 1);

  const odds = useMemo(() => {
    const campaign = shown.value;
    return campaign?.solo && soloFigures(campaign, campaign.solo, { gamesEach: DEFAULT_GAMES_EACH }).prizes;
  }, [JSON.stringify(shown.value?.solo)]);

  function addPrize(): void {
    editing.change({ prizes: [...prizes, newPrize(prizes)] });
    setChosen(prizes.length);
  }

  return (
    <Card
      title="Board and prizes"
      intro="Choose a prize, and click the cells that win it. A prize with no cell is the consolation."
    >
      <div class="halves">
        <div class="stack">
          <PrizeBoard editing={editing} selected={selected} />
          <GameFields editing={editing} />
        </div>
        <div class="stack">
          {prizes.map((prize, index) => (
            <PrizeFields
              key={index}
              editing={editing}
              prize={prize}
              index={index}
              odds={odds?.[index]?.odds}
              isOpen={index === selected}
              onOpen={() => setChosen(index)}
              campaignId={campaignId}
              left={stocks.find(({ prizeId }) => prizeId === prize.id)?.left}
              onCodes={onCodes}
            />
          ))}
          <div role="status">{shown.problem && <p class="error">{shown.problem}</p>}</div>
          {prizes.length < MAX_SOLO_PRIZES && (
            <button type="button" class="button" onClick={addPrize}>
              Add a prize
            </button>
          )}
        </div>
      </div>
    </Card>
  );
}

function GameFields({ editing }: { editing: Editing }) {
  const { draft, change } = editing;
  const reading = useAction();
  const [notes, setNotes] = useState<readonly string[]>([]);
  const boardName = typeof draft.board === "string" ? draft.board : "";

  async function takeBoard(file: File): Promise<void> {
    const { readFile, readOwnBoard } = await import("@ladders/web/choice/read-own-board.ts");
    const { text } = orThrow(await readFile(file));
    const own = await readOwnBoard(text);
    const rules = own.rules ?? draft.rules;

    change({ board: orThrow(own.boardFor(undefined, rules)), rules });
    setNotes(own.notes);
  }

  const choosing: Choosing = {
    choice: { ...STANDARD_CHOICE, boardKind: "own", rules: draft.rules },
    board: undefined,
    problem: undefined,
    change: (changes) => "rules" in changes && change({ rules: changes.rules }),
  };

  return (
    <>
      <div class="pairs">
        <Menu
          label={LABELS.board}
          options={boardName ? NAMED_BOARDS : [["", "Your own"], ...NAMED_BOARDS]}
          value={boardName}
          onChoose={(board) => board && change({ board })}
        />
        <DraftField editing={editing} part="rolls" inputMode="numeric" />
      </div>
      <DraftCheck
        editing={editing}
        part="keepPlace"
        label="A game starts where the customer's last one ended"
      />
      <HouseRules choosing={choosing} noTableRules="The odds follow these rules." />
      <FileButton
        label="Take a board from a file"
        onFile={(file) => reading.run(() => asMember(() => takeBoard(file)))}
      />
      <ErrorMessage error={reading.error} />
      {!boardName && notes.length > 0 && <p class="hint">{notes.join(" ")}</p>}
    </>
  );
}

function orThrow<Value extends object>(outcome: Value | Problem): Exclude<Value, Problem> {
  if ("problem" in outcome) throw new InputError(outcome.problem);
  return outcome as Exclude<Value, Problem>;
}
