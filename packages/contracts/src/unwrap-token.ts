// Line breaks and invisible hints for them, the ">" of a reply, the "=" of quoted-printable, and quotation marks.
// No token has any of them.
const ADDED_BY_MAIL = /[\s\p{Default_Ignorable_Code_Point}<>="'`‘’“”]/gu;

/** A token as it was before an e-mail or a chat wrapped and quoted it. It may follow the word "Bearer". */
export function unwrapToken(text: string): string {
  return text.replace(/^\s*Bearer\s/i, "").replace(ADDED_BY_MAIL, "");
}
