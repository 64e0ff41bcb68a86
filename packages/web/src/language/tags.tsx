// What the tags of a message stand for, in `rich`.
import type { ComponentChildren } from "preact";

export function linkTo(href: string) {
  return (text: ComponentChildren) => <a href={href}>{text}</a>;
}

export function strongTag(text: ComponentChildren) {
  return <strong>{text}</strong>;
}
