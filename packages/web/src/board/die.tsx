// The pips of each face, as places on a grid of three by three, counted from 0 at the top left.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Shows a question mark before the first roll, and a numeral above six. */
export function Die({ value }: { value: number | undefined }) {
  const pips = value === undefined ? undefined : PIPS[value - 1];

  return (
    <svg class="die" viewBox="0 0 60 64" aria-hidden="true">
      <rect class="die-side" y="4" width="60" height="60" rx="13" />
      <rect class="die-top" width="60" height="59" rx="13" />
      {pips?.map((place) => (
        <circle key={place} cx={16 + 14 * (place % 3)} cy={15.5 + 14 * Math.floor(place / 3)} r="5.4" />
      ))}
      {!pips && (
        <text x="30" y="41">
          {value ?? "?"}
        </text>
      )}
    </svg>
  );
}
