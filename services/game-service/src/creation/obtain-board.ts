import { type LaddersClient, LaddersError } from "@ladders/client";
import { boardFromProto, proto } from "@ladders/contracts";
import { type Board, unwinnableBecause } from "@ladders/rules";
import { RpcError } from "@ladders/service-kit";

const CALL_TIMEOUT_MS = 3000;

/** Has board-service draw the board that a request asks for, or check the one that it gives. */
export async function obtainBoard(
  services: LaddersClient,
  request: proto.CreateGameRequest,
  requestId: string,
): Promise<{ board: Board; shortestMoves: number }> {
  const { board, solution = proto.Solution.create() } = await ask(services, request, requestId).catch(passOn);

  const fault = unwinnableBecause(solution);
  if (fault) throw new RpcError("UNWINNABLE_BOARD", fault);
  return { board: boardFromProto(board), shortestMoves: solution.shortestMoves };
}

async function ask(
  { board: service }: LaddersClient,
  { boardSource, rules }: proto.CreateGameRequest,
  requestId: string,
) {
  const options = { requestId, timeoutMs: CALL_TIMEOUT_MS };
  if (boardSource?.$case !== "board")
    return service.generateBoard({ spec: boardSource?.value, rules }, options);

  const { solution } = await service.solveBoard({ board: boardSource.value, rules }, options);
  return { board: boardSource.value, solution };
}

function passOn(cause: unknown): never {
  if (cause instanceof LaddersError) {
    const { reason, detail } = cause;
    if (reason === "INVALID_BOARD" || reason === "UNWINNABLE_BOARD" || reason === "INVALID_REQUEST") {
      throw new RpcError(reason, detail.replace(/\bspec\./g, "board_spec."));
    }
  }
  throw new RpcError("UNAVAILABLE", "board-service can't be reached; retry", { cause });
}
