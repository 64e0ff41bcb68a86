import { DEFAULT_GAMES_EACH, formatOdds } from "@ladders/back-office/solo-figures";
import { InputError } from "@ladders/board-input";
import { placePrizes } from "@ladders/rules";
import { PrizeBadge } from "@ladders/web/solo/prize.tsx";
import { type Action, ActionForm, type FormFields } from "../components/action-form.js";
import { Field, Menu } from "../components/fields.js";
import { changePrize, type DraftPrize, type Editing } from "./draft.js";
import { LoadCodes } from "./load-codes.js";
import { PictureField } from "./picture-field.js";
import { shownPrize } from "./prize-board.js";
import { readGame } from "./read-draft.js";

const KINDS = [
  ["code", "A voucher code"],
  ["item", "An item from your shop"],
  ["cash", "Cash in their wallet"],
] as const;

interface Props {
  readonly editing: Editing;
  readonly prize: DraftPrize;
  readonly index: number;
  /** Undefined while the terms make no game. */
  readonly odds: string | undefined;
  readonly isOpen: boolean;
  onOpen(): void;
  readonly campaignId: string | undefined;
  readonly left: number | undefined;
  onCodes(): void;
}

export function PrizeFields(props: Props) {
  const { prize, index, odds, isOpen, onOpen } = props;
  const shown = shownPrize(prize, index);

  return (
    <div class="prize">
      <button type="button" class="prize-name" aria-expanded={isOpen} onClick={onOpen}>
        <PrizeBadge prize={shown} />
        <span>
          <bdi>{shown.title}</bdi>{" "}
          <span class="hint">{prize.cells ? `on ${prize.cells}` : "as the consolation"}</span>
        </span>{" "}
        <strong>{odds}</strong>
      </button>
      {isOpen && <Details {...props} />}
    </div>
  );
}

function Details({ editing, prize, index, campaignId, left, onCodes }: Props) {
  const { draft, change } = editing;
  const set = (changes: Partial<DraftPrize>) => changePrize(editing, index, changes);
  const textOf = (part: "id" | "title" | "value" | "stock" | "cells") => ({
    value: prize[part],
    onText: (text: string) => set({ [part]: text }),
  });

  function placing({ text }: FormFields): Action {
    const games = /^\d+(\.\d{1,2})?$/.test(text("games")) ? Number(text("games")) : 0;
    if (games < 1) throw new InputError("give the odds as a number of games, such as 20, with no comma");

    // The others may be half typed, and may share an id.
    const wanted = draft.prizes.map((each, at) => ({
      id: String(at),
      cells: at === index ? [] : shownPrize(each, at).cells,
      chance: at === index ? 1 / games : undefined,
    }));
    const placed = placePrizes(readGame(draft), wanted, DEFAULT_GAMES_EACH)[index];
    if (!placed || placed.isMissed) {
      throw new InputError(
        `this board can't make those odds; the nearest found is ${formatOdds(placed?.foundChance ?? 0)}. Try another board or number of rolls`,
      );
    }
    return { run: async () => void set({ cells: placed.cells.join(", ") }) };
  }

  return (
    <div class="stack">
      <div class="pairs">
        <Field label="Prize's title" maxLength={100} {...textOf("title")} />
        <Field label="Prize's id" readOnly={prize.isSaved} {...textOf("id")} />
        <Menu label="Kind" options={KINDS} value={prize.kind} onChoose={(kind) => set({ kind })} />
        <Field label="Value" inputMode="decimal" placeholder="Its cost to the budget" {...textOf("value")} />
        <Field
          label="Stock"
          inputMode="numeric"
          placeholder={prize.kind === "code" ? "As many as its codes" : "No limit"}
          {...textOf("stock")}
        />
        <Field label="Cells" {...textOf("cells")} />
      </div>
      <ActionForm label="Find cells" prepare={placing}>
        <Field label="Or ask for odds of 1 in" name="games" inputMode="decimal" required />
      </ActionForm>
      {prize.kind === "code" &&
        (campaignId && prize.isSaved ? (
          <LoadCodes campaignId={campaignId} prizeId={prize.id} left={left} onDone={onCodes} />
        ) : (
          <p class="hint">Save the campaign, and then load this prize's codes here.</p>
        ))}
      <div class="heading">
        <PictureField label="picture" pictureId={prize.picture} onPicture={(picture) => set({ picture })} />
        {draft.prizes.length > 1 && (
          <button
            type="button"
            class="text-button"
            onClick={() => change({ prizes: draft.prizes.toSpliced(index, 1) })}
          >
            Remove this prize
          </button>
        )}
      </div>
    </div>
  );
}
