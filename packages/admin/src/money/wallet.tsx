import { describeEntry } from "@ladders/back-office/history-text";
import { InputError } from "@ladders/board-input";
import { type LaddersClient, proto } from "@ladders/client/web";
import { formatMoney, labelMoney, PLAY_CURRENCY } from "@ladders/contracts";
import { ErrorMessage } from "@ladders/web/components/error-message.tsx";
import { ListEnd } from "@ladders/web/components/paging.tsx";
import { useState } from "preact/hooks";
import { useList, useRead } from "../calls.js";
import { type Action, ActionForm, type FormFields } from "../components/action-form.js";
import { Field, Menu } from "../components/fields.js";
import { Card, Pending, Screen } from "../components/layout.js";
import { Table } from "../components/table.js";
import { useRequestId } from "../components/use-request-id.js";
import { formatMoment } from "../formats.js";
import { readCents } from "../read-numbers.js";

const { LEDGER_ENTRY_KIND_WITHDRAWAL: WITHDRAWAL, LEDGER_ENTRY_KIND_CORRECTION: CORRECTION } =
  proto.LedgerEntryKind;

const KINDS = [
  ["withdrawal", "Withdrawal: you paid them"],
  ["more", "Correction: add money"],
  ["less", "Correction: take money away"],
] as const;

interface Props {
  readonly playerId: string;
  readonly campaigns: readonly proto.Campaign[];
}

export function Wallet({ playerId, campaigns }: Props) {
  const [chosen, setChosen] = useState<string>();
  const { value, error, reload } = useRead((client) => readWallets(client, playerId));
  const title = `Wallet of ${playerId}`;
  if (!value) return <Pending title={title} error={error} />;

  const { wallets, defaultCurrency } = value;
  const owned = wallets.map(({ currency }) => currency);
  const currency = chosen ?? owned.find((each) => each !== PLAY_CURRENCY) ?? owned[0] ?? defaultCurrency;
  const currencies = [...new Set([...owned, defaultCurrency, ...campaigns.map((each) => each.currency)])];
  const balanceCents = wallets.find((wallet) => wallet.currency === currency)?.balanceCents ?? 0;

  return (
    <Screen
      title={title}
      intro={owned.length > 0 && `Balance: ${labelMoney(balanceCents, currency)}`}
      tools={
        <Menu
          label="Currency"
          value={currency}
          options={currencies.map((each) => [each, each])}
          onChoose={setChosen}
        />
      }
    >
      <ErrorMessage error={error} />
      {owned.length === 0 && (
        <p class="error" role="alert">
          The ledger has nothing for this id. Check that it is typed correctly: capitals matter.
        </p>
      )}
      <div class="with-side">
        <Entries key={`${currency} ${balanceCents}`} playerId={playerId} currency={currency} />
        <Adjustment
          key={currency}
          playerId={playerId}
          currency={currency}
          campaigns={campaigns.filter((each) => each.currency === currency)}
          onDone={reload}
        />
      </div>
    </Screen>
  );
}

async function readWallets({ prize }: LaddersClient, playerId: string) {
  const { currency: defaultCurrency, currencies } = await prize.getWallet({ playerId });
  const wallets = await Promise.all(currencies.map((currency) => prize.getWallet({ playerId, currency })));
  return { wallets, defaultCurrency };
}

function Entries({ playerId, currency }: { playerId: string; currency: string }) {
  const list = useList(
    ({ prize }, page) => prize.listWalletEntries({ playerId, currency, ...page }),
    (page) => page.entries,
  );

  return (
    <Card title="Ledger entries">
      <Table
        label="Ledger entries"
        rows={list.items}
        empty="There is none in this currency."
        columns={[
          { title: "Time", cell: ({ time }) => <time>{formatMoment(time)}</time> },
          {
            title: "Ledger entry",
            cell: (entry) => (
              <>
                {describeEntry(entry)}
                <p class="hint">
                  {[entry.campaignId, entry.operatorId, entry.note].filter(Boolean).join(" · ")}
                </p>
              </>
            ),
          },
          {
            title: "Balance",
            cell: ({ balanceCents }) => formatMoney(balanceCents, currency),
            isNumber: true,
          },
        ]}
      />
      <ListEnd list={list} />
    </Card>
  );
}

function Adjustment({ playerId, currency, campaigns, onDone }: Props & { currency: string; onDone(): void }) {
  const [requestId, renew] = useRequestId();

  function prepare({ text }: FormFields): Action {
    const amount = readCents("Amount", text("amount"), currency);
    if (amount <= 0) throw new InputError("the amount must be above 0");

    const isAdded = text("kind") === "more";
    const isWithdrawal = text("kind") === "withdrawal";
    const request = {
      requestId: text("reference") || requestId,
      playerId,
      currency,
      kind: isWithdrawal ? WITHDRAWAL : CORRECTION,
      cents: isAdded ? amount : -amount,
      campaignId: text("campaign"),
      note: text("note"),
    };
    const money = labelMoney(amount, currency);

    return {
      question: `${isAdded ? `Add ${money} to` : `Take ${money} from`} the wallet of ${playerId}?`,
      consequence: `The ${isWithdrawal ? "withdrawal" : "correction"} stays in the ledger for good, and goes to your shop's webhook.`,
      async run({ prize }) {
        const { entry, balanceCents } = await prize.adjustWallet(request);
        renew();
        return `That is ledger entry ${entry?.sequence}. It left ${labelMoney(balanceCents, currency)}.`;
      },
    };
  }

  return (
    <Card title="Adjust the wallet">
      <ActionForm label="Record" look="button gold" prepare={prepare} onDone={onDone} clears>
        <Menu label="Kind" name="kind" options={KINDS} />
        <Field label={`Amount in ${currency}`} name="amount" inputMode="decimal" required />
        <Menu
          label="Campaign whose report shows it"
          name="campaign"
          options={[["", "None"], ...campaigns.map(({ id, title }) => [id, title || id] as const)]}
        />
        <Field label="Note" name="note" maxLength={500} />
        <Field label="Your reference" name="reference" hint="Optional. A reference is booked only once." />
      </ActionForm>
    </Card>
  );
}
