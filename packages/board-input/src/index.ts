export { boardOf } from "./board-of.js";
export { checkDecoded, checkLength, decodeText } from "./decode-text.js";
export {
  errorAt,
  type Fixes,
  type Input,
  InputError,
  kindOf,
  type Located,
  quoted,
  throwProblems,
  type WrittenJump,
} from "./input.js";
export { MAX_BOARD_BYTES, parseInput } from "./parse-input.js";
export { cleanLine, headingOf, type Line, readJump, readName } from "./text-line.js";
