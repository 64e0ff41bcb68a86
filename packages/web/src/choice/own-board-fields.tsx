import { MAX_SIZE, MIN_SIZE, STANDARD_SIZE } from "@ladders/rules";
import { useEffect, useState } from "preact/hooks";
import { t } from "../language/translate.js";
import { sleep } from "../sleep.js";
import { type Choice, type OwnBoard, type Problem, unreadable } from "./choice.js";
import type { Choosing } from "./use-choice.js";

// A line that is half typed isn't an error yet.
const TYPING_PAUSE_MS = 300;

const LONGEST_READING_MS = 10_000;

/** The reader is fetched in parts as they are needed, and any of them may fail or hang on a bad network. */
async function withReader<Result>(
  read: (reader: typeof import("./read-own-board.js")) => Promise<Result>,
): Promise<Result | undefined> {
  const reading = import("./read-own-board.js").then(read).catch(() => undefined);
  return Promise.race([reading, sleep(LONGEST_READING_MS).then(() => undefined)]);
}

const notLoaded = (): Problem => ({ problem: t("choose.readerNotLoaded") });

function changedRules({ rules }: OwnBoard, { ownRulesJson }: Choice): Partial<Choice> {
  const json = JSON.stringify(rules);
  return rules && json !== ownRulesJson ? { rules, ownRulesJson: json } : {};
}

/** A file goes into the same box as pasted text, where its mistakes can be put right. */
export function OwnBoardFields({ choosing: { choice, change, board } }: { choosing: Choosing }) {
  const { ownText, ownBoard, ownSize } = choice;

  const [fileProblem, setFileProblem] = useState<Problem>();

  useEffect(() => {
    if (ownBoard || ownText.trim() === "") return;

    const timer = setTimeout(async () => {
      const read = (await withReader(({ readOwnBoard }) => readOwnBoard(ownText))) ?? unreadable(notLoaded());
      change((latest) =>
        latest.ownText === ownText ? { ownBoard: read, ...changedRules(read, latest) } : {},
      );
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [ownText, ownBoard]);

  function setText(text: string): void {
    setFileProblem(undefined);

    change({ ownText: text, ownBoard: undefined });
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;

    const read = (await withReader(({ readFile }) => readFile(file))) ?? notLoaded();
    // Or else choosing the same file again, once it is mended, would be no change.
    input.value = "";
    if ("problem" in read) setFileProblem(read);
    else if (read.text.trim() === "") setFileProblem({ problem: t("choose.emptyFile", { name: file.name }) });
    else setText(read.text);
  }

  const notes = [...(ownBoard?.notes ?? []), ...(ownBoard?.rules ? [t("choose.setsRules")] : [])];

  return (
    <>
      <div class="field-row">
        <label class="button file-button">
          {t("choose.openFile")}
          <input type="file" onChange={(event) => open(event.currentTarget)} />
        </label>
        <label class="field">
          {t("choose.cells")}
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
        {t("choose.paste")}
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
        {t("choose.forms")}
      </p>
      {notes.length > 0 && (
        <p class="hint" role="status">
          {notes.join(" ")}
        </p>
      )}
    </>
  );
}
