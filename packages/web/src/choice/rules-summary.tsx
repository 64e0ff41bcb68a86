import type { proto } from "@ladders/client/web";
import { rulesFromProto } from "@ladders/contracts";
import { t } from "../language/translate.js";
import { describeRules } from "./describe-rules.js";

/** A game's house rules, if it has any. */
export function RulesSummary({ game }: { game: proto.Game }) {
  const phrases = describeRules(rulesFromProto(game.rules), game.tableRules);
  if (phrases.length === 0) return null;

  return (
    <section class="card rules-summary" aria-label={t("rules.title")}>
      <strong>{t("rules.title")}</strong>
      <ul>
        {phrases.map((phrase) => (
          <li key={phrase}>{phrase}</li>
        ))}
      </ul>
    </section>
  );
}
