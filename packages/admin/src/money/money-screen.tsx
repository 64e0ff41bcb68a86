import { readCampaigns, useRead } from "../calls.js";
import { ActionForm, lookUp } from "../components/action-form.js";
import { Field } from "../components/fields.js";
import { Card, Screen } from "../components/layout.js";
import { goTo } from "../navigation.js";
import { Audit } from "./audit.js";
import { Downloads } from "./downloads.js";
import { Wallet } from "./wallet.js";
import { Webhooks } from "./webhooks.js";

export function MoneyScreen({ playerId }: { playerId: string | undefined }) {
  const campaigns = useRead(readCampaigns).value ?? [];
  if (playerId) return <Wallet playerId={playerId} campaigns={campaigns} />;

  return (
    <Screen title="Money">
      <Downloads campaigns={campaigns} />
      <div class="with-side">
        <div class="stack">
          <Webhooks />
          <Audit />
        </div>
        <Card title="Wallets" intro="See a customer's wallet, and record a withdrawal or a correction.">
          <ActionForm label="Open the wallet" prepare={lookUp((id) => goTo("money", id))}>
            <Field label="Customer id" name="id" required />
          </ActionForm>
        </Card>
      </div>
    </Screen>
  );
}
