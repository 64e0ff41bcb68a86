import { eventToProto, type proto } from "@ladders/contracts";
import { type Game, type GameEvent, type Refusal, seatOf } from "@ladders/rules";
import { firstDifference } from "./first-difference.js";
import { type RecordCheck, VerificationError } from "./verdict.js";

type Fact = proto.GameEvent["event"];

const CHECKS: Partial<Record<NonNullable<Fact>["$case"], RecordCheck>> = {
  playerJoined: "barrier",
  moved: "barrier",
  playerEvicted: "clock",
  deadlinesExtended: "clock",
  gameFinished: "winners",
  gameAbandoned: "winners",
  prizesPaid: "prizes",
  settlementFailed: "prizes",
  settlementResolved: "prizes",
};

/** The fault of an event that the rules wouldn't have made at all. */
export function notAllowed(
  game: Game,
  { event }: proto.GameEvent,
  refusal: Refusal | undefined,
): VerificationError {
  const why = refusal ? ` (${refusal.reason}: ${refusal.message})` : "";
  return new VerificationError(
    checkOf(event),
    `The rules don't allow ${describe(game, event)} at this point${why}.`,
  );
}

/** Compares a recorded event with the one that the rules make. */
export function checkEvent(game: Game, found: proto.GameEvent, due: GameEvent): void {
  const { event: foundFact, ...foundConclusions } = found;
  const { event: dueFact, ...dueConclusions } = eventToProto(due);
  const subject = describe(game, foundFact);

  if (foundFact?.$case !== dueFact?.$case) {
    throw new VerificationError(
      checkOf(dueFact),
      `The rules call for ${describe(game, dueFact)} here, not ${subject}.`,
    );
  }

  const difference =
    firstDifference(factsOf(foundFact), factsOf(dueFact)) ??
    firstDifference(foundConclusions, dueConclusions);
  if (!difference) return;

  const check = checkOfField(foundFact, difference.path);
  const source = check === "dice" ? "the seed gives" : "the rules give";
  throw new VerificationError(
    check,
    `In ${subject}, ${difference.path} is ${difference.found}, but ${source} ${difference.expected}.`,
  );
}

/** Leaves out prose and the code that follows from it, which another release may word differently. */
function factsOf(fact: Fact): object | undefined {
  return fact?.$case === "gameAbandoned"
    ? { ...fact.value, reason: undefined, code: undefined }
    : fact?.value;
}

function checkOf(fact: Fact): RecordCheck {
  return (fact && CHECKS[fact.$case]) ?? "log";
}

function checkOfField(fact: Fact, path: string): RecordCheck {
  if (path === "diceSeed") return "commitment";
  if (/^(throws\[\d+\]\.)?dice\[/.test(path)) return "dice";
  if (/(time|deadline)$/i.test(path)) return "clock";
  if (/^(seatUpdates|round|joinable)/.test(path)) return "barrier";
  return fact?.$case === "moved" ? "move" : checkOf(fact);
}

function describe(game: Game, fact: Fact): string {
  const nameOf = ({ playerId }: { playerId: string }) => seatOf(game, playerId)?.name ?? playerId;

  switch (fact?.$case) {
    case "gameCreated":
      return "the game's creation";
    case "playerJoined":
      return `${fact.value.name}'s joining`;
    case "gameStarted":
      return "the start";
    case "moved":
      return `${nameOf(fact.value)}'s move ${fact.value.moveNumber}`;
    case "playerLeft":
      return `${nameOf(fact.value)}'s leaving`;
    case "playerEvicted":
      return `${nameOf(fact.value)}'s eviction`;
    case "deadlinesExtended":
      return "an extension of the deadlines";
    case "gameFinished":
      return "the finish";
    case "gameAbandoned":
      return "the game's abandonment";
    case "prizesPaid":
      return "the payment";
    case "settlementFailed":
      return "a failed payment";
    case "settlementResolved":
      return "the making good of a payment";
    default:
      return "an event that this release doesn't know";
  }
}
