// Formats 1 and 2 kept play money and campaigns' prizes in one wallet. These rules divide such a wallet in two.
import { DEFAULT_CAMPAIGN_CURRENCY, PLAY_CURRENCY } from "@ladders/contracts";
import { type AdjustmentPosting, type Posting, TRANSFER_OPERATOR_ID } from "../ledger/stored-format.js";

export const REAL_CURRENCY = DEFAULT_CAMPAIGN_CURRENCY;

/** A player's two balances so far. */
export interface SplitWallet {
  realCents: number;
  playCents: number;
  /** The play money that has been moved to the real balance, to cover withdrawals. The balances above include that move. */
  transferCents: number;
}

type OldPosting = Pick<Posting, "kind" | "cents" | "campaignId">;

/**
 * Chooses the currency of a player's next entry, and adds the entry to their wallet. `isRealEra` says whether a
 * correction that was made at that time is likely to mean real money.
 */
export function assignCurrency(wallet: SplitWallet, posting: OldPosting, isRealEra: boolean): string {
  if (!isReal(wallet, posting, isRealEra)) {
    wallet.playCents += posting.cents;
    return PLAY_CURRENCY;
  }

  wallet.realCents += posting.cents;
  // A withdrawal beyond the real balance took play money. We cover it now, so that it takes nothing from a later prize.
  if (posting.kind === "WITHDRAWAL") coverOverdraft(wallet);
  return REAL_CURRENCY;
}

function isReal({ realCents, playCents }: SplitWallet, posting: OldPosting, isRealEra: boolean): boolean {
  if (posting.kind === "PAYOUT") return Boolean(posting.campaignId);

  // The shop paid each withdrawal in real money. So it takes real prizes first, or else the shop would pay those again.
  if (posting.kind === "WITHDRAWAL") return realCents > 0;
  if (posting.cents > 0) return isRealEra;

  // An operator who took play money out of a wallet didn't mean to take the customer's prize.
  const takesPlayMoney = playCents > 0 && (-posting.cents === playCents || -posting.cents > realCents);
  return !takesPlayMoney && (realCents > 0 || isRealEra);
}

/** If one balance is negative and the other positive, moves money until either is 0. */
function coverOverdraft(wallet: SplitWallet): void {
  const { realCents, playCents } = wallet;
  if (realCents * playCents >= 0) return;

  const cents = Math.sign(playCents) * Math.min(Math.abs(realCents), Math.abs(playCents));
  wallet.realCents += cents;
  wallet.playCents -= cents;
  wallet.transferCents += cents;
}

/**
 * An old entry may have drawn on both kinds of money. It now has one currency, and so it overdraws one of the two
 * wallets. This gives the two corrections that even that out, to go after the player's last entry. Most players need
 * none.
 */
export function closingTransfer(playerId: string, wallet: SplitWallet): AdjustmentPosting[] {
  coverOverdraft(wallet);
  if (wallet.transferCents === 0) return [];

  const correction = (currency: string, cents: number): AdjustmentPosting => ({
    kind: "CORRECTION",
    playerId,
    currency,
    cents,
    requestId: `transfer:${currency}:${playerId}`,
    operatorId: TRANSFER_OPERATOR_ID,
    note: "Earlier entries drew on both play money and real money",
  });
  return [correction(PLAY_CURRENCY, -wallet.transferCents), correction(REAL_CURRENCY, wallet.transferCents)];
}
