import { useEffect, useState } from "preact/hooks";
import { formatDuration } from "../language/formats.js";
import { t } from "../language/translate.js";
import type { Answer, Question } from "./average-rounds.js";

const TURN_SECONDS = 5;

/** How long such a game lasts on average. */
export function GameLength({ question, takesTurns }: { question: Question; takesTurns: boolean }) {
  const answer = useAnswer(question);

  return (
    <p role="status">
      {answer === undefined && t("choose.workingOut")}
      {answer && describeLength(answer, question.players, takesTurns)}
    </p>
  );
}

/** Undefined while it is being worked out, and null if it can't be. */
function useAnswer(question: Question): Answer | null | undefined {
  const [answer, setAnswer] = useState<Answer | null>();

  // A worker for each question, since ending it is the only way to stop one that is no longer wanted.
  useEffect(() => {
    const worker = new Worker(new URL("./rounds-worker.ts", import.meta.url));
    worker.onmessage = ({ data }) => setAnswer(data);
    worker.onerror = () => setAnswer(null);
    worker.postMessage(question);

    setAnswer(undefined);
    return () => worker.terminate();
  }, Object.values(question));

  return answer;
}

export function describeLength({ rounds, isExact }: Answer, players: number, takesTurns: boolean): string {
  const whole = Math.max(1, Math.round(rounds));
  const minutes = Math.max(1, Math.round((rounds * (takesTurns ? players : 1) * TURN_SECONDS) / 60));

  return t("choose.length", {
    players,
    rounds: whole,
    isExact: isExact || whole === 1,
    time: formatDuration(60 * minutes),
    seconds: TURN_SECONDS,
    takesTurns,
  });
}
