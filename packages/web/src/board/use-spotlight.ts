import { boardLayout, type DrawnJump, drawnJumps, isLadder, jumpAt } from "@ladders/drawing";
import type { Board } from "@ladders/rules";
import { useMemo, useState } from "preact/hooks";
import { t } from "../language/translate.js";

const KEY_STEPS: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
};

type PointerEventOn = MouseEvent & { currentTarget: Element };

/** The jump that somebody singles out: under the mouse, by a tap, or with the arrow keys. */
export function useSpotlight(board: Board, singleJump: boolean) {
  const [chosen, setChosen] = useState<DrawnJump>();
  const [isByKey, setByKey] = useState(false);
  const [isByMouse, setByMouse] = useState(false);
  const jumps = useMemo(() => chainFrom(board, chosen, singleJump), [board, chosen, singleJump]);

  function jumpUnder({ clientX, clientY, currentTarget }: PointerEventOn): DrawnJump | undefined {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const scale = boardLayout(board).width / width;
    setByKey(false);
    return jumpAt(board, { x: (clientX - left) * scale, y: (clientY - top) * scale });
  }

  const pointerHandlers = {
    onPointerMove(event: PointerEvent & PointerEventOn): void {
      if (event.pointerType === "mouse") setChosen(jumpUnder(event));
    },
    onPointerLeave({ pointerType }: PointerEvent): void {
      if (pointerType === "mouse") setChosen(undefined);
    },
    onPointerDown: ({ pointerType }: PointerEvent) => setByMouse(pointerType === "mouse"),
    onClick(event: PointerEventOn): void {
      const tapped = jumpUnder(event);
      if (!isByMouse) setChosen(tapped === chosen ? undefined : tapped);
    },
  };

  const keyHandlers = {
    onKeyDown(event: KeyboardEvent): void {
      if (event.key === "Escape") setChosen(undefined);

      const all = drawnJumps(board);
      const step = KEY_STEPS[event.key];
      if (!step || all.length === 0 || event.altKey || event.metaKey) return;

      event.preventDefault();
      setByKey(true);
      setChosen((last) => all.at(last ? (all.indexOf(last) + step) % all.length : Math.min(0, step)));
    },
    onBlur: () => setChosen(undefined),
  };

  return { jumps, isByKey, pointerHandlers, keyHandlers };
}

/** A jump, and those that a piece would go on to take. Empty for a jump of a board that has been replaced. */
function chainFrom(board: Board, first: DrawnJump | undefined, singleJump: boolean): DrawnJump[] {
  if (!first || !drawnJumps(board).includes(first)) return [];

  const starts = new Map(drawnJumps(board).map((jump) => [jump.fromCell, jump]));
  const chain: DrawnJump[] = [];
  for (let jump: DrawnJump | undefined = first; jump; jump = singleJump ? undefined : starts.get(jump.toCell))
    chain.push(jump);
  return chain;
}

/** "Ladder from 4 up to 14", and where a chain ends. */
export function describeChain(jumps: readonly DrawnJump[]): string {
  const [first, last] = [jumps[0], jumps.at(-1)];
  if (!first || !last) return "";

  const { fromCell, toCell } = first;
  return t(isLadder(first) ? "board.ladder" : "board.snake", {
    fromCell,
    toCell,
    goesOn: first !== last,
    end: last.toCell,
  });
}
