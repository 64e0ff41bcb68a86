import type { proto } from "@ladders/client/web";
import { useEffect, useState } from "preact/hooks";
import { t } from "../language/translate.js";
import { countMoves } from "./history.js";

const STEP_MS = 900;

interface Props {
  readonly events: readonly proto.GameEvent[];
  /** How many moves are shown; undefined until the replay is first used. */
  readonly position: number | undefined;
  onSeek(position: number): void;
}

export function Replay({ events, position, onSeek }: Props) {
  const total = countMoves(events);
  const at = position ?? total;
  const [isPlaying, setPlaying] = useState(false);

  useEffect(() => {
    if (!isPlaying) return;
    if (at === total) return setPlaying(false);

    const timer = setTimeout(() => onSeek(at + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, at]);

  function toggle(): void {
    if (at === total) onSeek(0);
    setPlaying(!isPlaying);
  }

  function step(moves: number): void {
    setPlaying(false);
    onSeek(Math.min(Math.max(at + moves, 0), total));
  }

  if (total === 0) return null;
  return (
    <div class="replay">
      <button type="button" class="button" onClick={toggle}>
        {isPlaying ? t("replay.pause") : t("replay.replay")}
      </button>
      <input
        type="range"
        aria-label={t("replay.shown")}
        aria-valuetext={t("replay.position", { at, total })}
        min={0}
        max={total}
        value={at}
        onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
      />
      <span class="hint" aria-hidden="true">
        {at}/{total}
      </span>
      <StepButton
        label={t("replay.previous")}
        path="M15 5l-7 7 7 7"
        isAtEnd={at === 0}
        onClick={() => step(-1)}
      />
      <StepButton
        label={t("replay.next")}
        path="M9 5l7 7-7 7"
        isAtEnd={at === total}
        onClick={() => step(1)}
      />
    </div>
  );
}

interface StepButtonProps {
  readonly label: string;
  /** The outline of its arrow. */
  readonly path: string;
  readonly isAtEnd: boolean;
  onClick(): void;
}

function StepButton({ label, path, isAtEnd, onClick }: StepButtonProps) {
  return (
    <button type="button" class="button step" aria-label={label} aria-disabled={isAtEnd} onClick={onClick}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={path} />
      </svg>
    </button>
  );
}
