import type { LaddersClient, proto } from "@ladders/client/web";
import { TroubleNote } from "../calls/trouble-note.js";
import { useAnswer } from "../calls/use-answer.js";
import { GameRow } from "./game-row.js";

const PAGE_SIZE = 8;
const REFRESH_MS = 5000;

interface Props {
  readonly title: string;
  readonly whenEmpty: string;
  readonly client: LaddersClient;
  readonly filter: Partial<proto.ListGamesRequest>;
}

export function GameList({ title, whenEmpty, client, filter }: Props) {
  const { value, trouble } = useAnswer(
    title,
    (signal) => client.game.listGames({ ...filter, pageSize: PAGE_SIZE }, { signal }),
    REFRESH_MS,
  );

  return (
    <section class="card game-list" aria-label={title}>
      <h2>{title}</h2>
      <TroubleNote trouble={trouble} />
      {value?.games.length === 0 && <p class="empty">{whenEmpty}</p>}
      <ul>
        {value?.games.map((game) => (
          <GameRow key={game.id} game={game} />
        ))}
      </ul>
    </section>
  );
}
