import type { Board } from "@ladders/rules";
import { BoardPicture } from "../board/board-picture.js";
import { Die } from "../board/die.js";
import { Token } from "../board/token.js";

const SHOWPIECE: Board = {
  size: 25,
  startCell: 1,
  snakes: [
    { head: 24, tail: 6 },
    { head: 18, tail: 4 },
  ],
  ladders: [
    { bottom: 10, top: 22 },
    { bottom: 3, top: 15 },
  ],
};

export function HeroPicture() {
  return (
    <div class="hero-picture" aria-hidden="true">
      <BoardPicture board={SHOWPIECE} />
      {["A", "B", "C"].map((name, index) => (
        <Token key={name} seatIndex={index} name={name} />
      ))}
      <Die value={5} />
    </div>
  );
}
