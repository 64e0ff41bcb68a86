import { CELL_SIZE, cellCenter, type Layout } from "@ladders/drawing";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PieceView } from "./use-pieces.js";

// A number is 0.37 of its cell, so these give 16 px, 11 px and 8 px.
const ZOOMED_CELL_PX = 44;
const SMALL_CELL_PX = 30;
const TINY_CELL_PX = 22;

// A board of up to this many columns is better seen whole, however small.
const ALWAYS_WHOLE = 10;

// Long enough to see where a piece has landed.
const LINGER_MS = 1200;

export interface Zoom {
  /** For the box that the board fits in, or scrolls in. */
  readonly frame: RefObject<HTMLDivElement | null>;
  /** Undefined until the box has been measured. */
  readonly cellPx: number | undefined;
  /** What a cell would measure if the whole board were shown. It changes with the box. */
  readonly wholeCellPx: number | undefined;
  readonly isZoomed: boolean;
  readonly isOffered: boolean;
  toggle(): void;
}

/** Where the whole board leaves its numbers too small, one can see a part of it instead. */
export function useZoom(layout: Layout): Zoom {
  const frame = useRef<HTMLDivElement>(null);
  const [wholeCellPx, setWholeCellPx] = useState<number>();
  const [wish, setWish] = useState<boolean>();

  useLayoutEffect(() => {
    function measure(): void {
      const { offsetWidth = 0, offsetHeight = 0 } = frame.current ?? {};
      setWholeCellPx(CELL_SIZE * Math.min(offsetWidth / layout.width, offsetHeight / layout.height));
    }

    // In the next frame, since zooming resizes the box again, which an observer reports as an error.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    if (frame.current) observer.observe(frame.current);
    measure();
    return () => observer.disconnect();
  }, [layout]);

  const isUnder = (px: number) => wholeCellPx !== undefined && wholeCellPx < px;
  const isZoomed =
    isUnder(ZOOMED_CELL_PX) && (wish ?? (layout.columns > ALWAYS_WHOLE && isUnder(TINY_CELL_PX)));

  return {
    frame,
    cellPx: isZoomed ? ZOOMED_CELL_PX : wholeCellPx,
    wholeCellPx,
    isZoomed,
    isOffered: isZoomed || isUnder(SMALL_CELL_PX),
    toggle: () => setWish(!isZoomed),
  };
}

/** Keeps a piece in the middle of a zoomed board while it moves. At rest, one can look around. */
export function useFollowing({ frame, isZoomed, wholeCellPx }: Zoom, piece: PieceView | undefined): void {
  const playerId = piece?.seat.playerId;
  const isMoving = piece?.step !== undefined;
  const followedId = useRef(playerId);

  useLayoutEffect(() => {
    const lastId = followedId.current;
    followedId.current = playerId;

    const box = frame.current;
    if (!isZoomed || !box) return;

    // The turn has passed on.
    if (playerId !== lastId && !isMoving) {
      scrollToPiece(box, lastId);
      const timer = setTimeout(() => scrollToPiece(box, playerId), LINGER_MS);
      return () => clearTimeout(timer);
    }

    let request = 0;
    const follow = () => {
      scrollToPiece(box, playerId);
      if (isMoving) request = requestAnimationFrame(follow);
    };

    follow();
    return () => cancelAnimationFrame(request);
  }, [isZoomed, wholeCellPx, playerId, piece?.cell, isMoving]);
}

function scrollToPiece(box: Element, playerId = ""): void {
  const inner = box.querySelector(`.piece[data-player="${CSS.escape(playerId)}"]`)?.getBoundingClientRect();
  if (!inner) return;

  const outer = box.getBoundingClientRect();
  box.scrollBy(
    inner.x + inner.width / 2 - (outer.x + outer.width / 2),
    inner.y + inner.height / 2 - (outer.y + outer.height / 2),
  );
}

/** Brings a cell to the middle of a zoomed board. */
export function useShowing({ frame, isZoomed }: Zoom, layout: Layout, cell: number | undefined): void {
  useLayoutEffect(() => {
    const box = frame.current;
    if (!isZoomed || !box || cell === undefined) return;

    const { x, y } = cellCenter(layout, cell);
    const scale = ZOOMED_CELL_PX / CELL_SIZE;
    box.scrollTo(x * scale - box.clientWidth / 2, y * scale - box.clientHeight / 2);
  }, [isZoomed, cell]);
}
