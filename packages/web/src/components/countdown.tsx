import { useEffect, useReducer } from "preact/hooks";

const TICK_MS = 250;
const URGENT_MS = 15_000;

interface Props {
  readonly until: Date;
  readonly timeOffsetMs: number;
}

/** The time left until a moment in the server's time, kept up to date. */
export function useRemainingMs({ until, timeOffsetMs }: Props): number {
  const [, tick] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(() => tick(), TICK_MS);
    return () => clearInterval(timer);
  }, []);

  return until.getTime() - (performance.now() + timeOffsetMs);
}

export function Countdown(props: Props) {
  const remainingMs = useRemainingMs(props);
  return (
    <span class="countdown" role="timer" data-urgent={remainingMs < URGENT_MS}>
      {formatCountdown(remainingMs)}
    </span>
  );
}

/** "1:05". Rounds up, so that it shows 0:00 only when the time is over. */
export function formatCountdown(remainingMs: number): string {
  const seconds = Math.max(0, Math.ceil(remainingMs / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
