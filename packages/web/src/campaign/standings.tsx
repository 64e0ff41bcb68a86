import type { proto } from "@ladders/client/web";
import { useState } from "preact/hooks";
import { Select } from "../choice/controls.js";
import { t } from "../language/translate.js";
import { Leaders } from "../player/leaders.js";
import { currentPlayer } from "../player/player.js";

const PERIODS = { today: { day: "today" }, week: { week: "today" }, all: {} };
type Period = keyof typeof PERIODS;

/** Who has won most in a campaign. Only players may know, and nothing is asked until one of them looks. */
export function Standings({ campaign }: { campaign: proto.Campaign }) {
  const [isOpen, setOpen] = useState(false);
  const [period, setPeriod] = useState<Period>("week");
  const player = currentPlayer.value;
  if (!player) return null;

  const options = (Object.keys(PERIODS) as Period[]).map((value) => ({
    value,
    name: t(`standings.${value}`),
  }));
  return (
    <details class="card fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("standings.title")}</summary>
      {isOpen && (
        <div class="stack">
          <Select label={t("standings.period")} options={options} chosen={period} onChoose={setPeriod} />
          <Leaders
            key={`${period} ${player.token}`}
            client={player.client}
            filter={{ campaignId: campaign.id, ...PERIODS[period] }}
            whenEmpty={t("leaders.none")}
          />
        </div>
      )}
    </details>
  );
}
