/** An amount as a headline. A long one gets smaller, since a number that wraps reads as another. */
export function BigAmount({ text }: { text: string }) {
  return (
    <strong class="big-amount" style={{ "--length": text.length }}>
      {text}
    </strong>
  );
}
