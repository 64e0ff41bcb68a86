import { MAX_CODES_FILE_BYTES, parseCodes } from "@ladders/back-office/codes-file";
import { countOf, formatCount } from "@ladders/back-office/counts";
import { describeDuplicates, sendCodes } from "@ladders/back-office/send-codes";
import { checkDecoded, checkLength, decodeText } from "@ladders/board-input";
import { asSentence } from "@ladders/web/language/formats.ts";
import { type Action, ActionForm, type FormFields } from "../components/action-form.js";
import { Field, Tick } from "../components/fields.js";

const CONTROLS = { column: "the field “Column”", noHeader: "a tick to “The first line is a code”" };

interface Props {
  readonly campaignId: string;
  readonly prizeId: string;
  readonly left: number | undefined;
  onDone(): void;
}

export function LoadCodes({ campaignId, prizeId, left = 0, onDone }: Props) {
  async function prepare(fields: FormFields): Promise<Action> {
    const column = fields.text("column") || undefined;
    const header = fields.text("no-header") ? false : undefined;
    const { codes, notes } = parseCodes(await textOf(fields.file("file")), {
      column,
      header,
      controls: CONTROLS,
    });
    const ends = `The first is ${codes[0]?.code}, and the last is ${codes.at(-1)?.code}.`;

    return {
      question: `Load ${countOf(codes.length, "code")} for ${prizeId}?`,
      consequence: [ends, ...notes.map(asSentence), "Codes can't be taken out again."].join(" "),
      async run(client) {
        const { duplicateLines } = await sendCodes(client, campaignId, prizeId, codes);
        const added = `Added ${countOf(codes.length - duplicateLines.length, "code")}.`;
        return duplicateLines.length > 0 ? `${added} ${describeDuplicates(duplicateLines)}` : added;
      },
    };
  }

  return (
    <div class="codes">
      <ActionForm label="Load the codes" prepare={prepare} onDone={onDone} clears>
        <Field
          label="File of codes"
          type="file"
          name="file"
          hint={`CSV or text. ${formatCount(left)} left now.`}
          required
        />
        <Field label="Column" name="column" hint="Its heading or number, if it isn't found." />
        <Tick label="The first line is a code" name="no-header" />
      </ActionForm>
    </div>
  );
}

async function textOf(file: File): Promise<string> {
  checkLength(file.size, MAX_CODES_FILE_BYTES, file.name, "list of codes");
  const text = decodeText(new Uint8Array(await file.arrayBuffer()), file.name);
  checkDecoded(text, file.name);
  return text;
}
