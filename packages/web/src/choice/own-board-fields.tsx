import { MAX_SIZE, MIN_SIZE, STANDARD_SIZE } from "@ladders/rules";
import { useEffect, useState } from "preact/hooks";
import { asSentence } from "../wording.js";
import { type Problem, unreadable } from "./choice.js";
import type { Choosing } from "./use-choice.js";

// A line that is half typed isn't an error yet.
const TYPING_PAUSE_MS = 300;

const NOT_LOADED: Problem = {
  problem: "The part of this page that reads boards couldn't be loaded. Check your connection, then reload.",
};

const loadReader = () => import("./read-own-board.js").catch(() => undefined);

/** A file goes into the same box as pasted text, where its mistakes can be put right. */
export function OwnBoardFields({ choosing: { choice, change, board } }: { choosing: Choosing }) {
  const { ownText, ownBoard, ownSize } = choice;
  const [fileNotes, setFileNotes] = useState<readonly string[]>([]);
  const [fileProblem, setFileProblem] = useState<Problem>();

  useEffect(() => {
    if (ownBoard || ownText.trim() === "") return;

    const timer = setTimeout(async () => {
      const read = (await (await loadReader())?.readOwnBoard(ownText)) ?? unreadable(NOT_LOADED);
      change((latest) =>
        latest.ownText === ownText ? { ownBoard: read, rules: read.rules ?? latest.rules } : {},
      );
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [ownText, ownBoard]);

  function setText(text: string, notes: readonly string[] = []): void {
    setFileProblem(undefined);
    setFileNotes(notes);
    change({ ownText: text, ownBoard: undefined });
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;

    const read = (await (await loadReader())?.readFile(file)) ?? NOT_LOADED;
    // Or else choosing the same file again, once it is mended, would be no change.
    input.value = "";
    if ("problem" in read) setFileProblem(read);
    else if (read.text.trim() === "") setFileProblem({ problem: `${file.name} is empty` });
    else setText(read.text, read.notes);
  }

  const notes = [
    ...fileNotes,
    ...(ownBoard?.notes ?? []),
    ...(ownBoard?.rules ? ["it also sets the house rules"] : []),
  ];

  return (
    <>
      <div class="field-row">
        <label class="button file-button">
          Open a file
          <input type="file" onChange={(event) => open(event.currentTarget)} />
        </label>
        <label class="field">
          Cells
          <input
            type="number"
            min={MIN_SIZE}
            max={MAX_SIZE}
            placeholder={String(board?.size ?? STANDARD_SIZE)}
            value={ownSize ?? ""}
            onInput={({ currentTarget: { value } }) =>
              change({ ownSize: value === "" ? undefined : Number(value) })
            }
          />
        </label>
      </div>
      {fileProblem && (
        <p class="error" role="alert">
          {fileProblem.problem}
        </p>
      )}
      <label class="field">
        Or paste your board
        <textarea
          rows={5}
          spellcheck={false}
          autocapitalize="off"
          placeholder={"88 16\n3 95"}
          aria-describedby="board-forms"
          value={ownText}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <p class="hint" id="board-forms">
        A line for each snake or ladder: its first cell, then its last. CSV, JSON and YAML work too.
      </p>
      {notes.length > 0 && (
        <p class="hint" role="status">
          {asSentence(`Note: ${notes.join("; ")}`)}
        </p>
      )}
    </>
  );
}
