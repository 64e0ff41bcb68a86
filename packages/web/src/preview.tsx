// The script of a frame in which the admin page shows a campaign as customers will see it. It needs no token.
import type { proto } from "@ladders/client/web";
import { render } from "preact";
import { TablePoster } from "./campaign/table-campaign.js";
import { followLanguage, linkedLanguage } from "./language/language.js";
import { t } from "./language/translate.js";
import { tellParent } from "./shop/frame.js";
import { useLook } from "./shop/look.js";
import { usePicture } from "./shop/use-picture.js";
import { TryOut } from "./solo/try-out.js";
import "./styles/index.css";

export interface PreviewMessage {
  readonly type: "ladders:preview";
  /** It needn't have been saved, but its terms must be valid and have their defaults filled in. */
  readonly campaign: proto.Campaign;
  readonly language: string;
}

await followLanguage();

addEventListener("message", ({ origin, data }: MessageEvent<PreviewMessage | undefined>) => {
  if (origin !== location.origin || data?.type !== "ladders:preview") return;

  linkedLanguage.value = data.language;
  render(<Preview campaign={data.campaign} />, document.getElementById("app") as HTMLElement);
});
tellParent({ type: "ladders:ready" });

function Preview({ campaign }: { campaign: proto.Campaign }) {
  const logo = usePicture(campaign.look?.logo);
  const { solo } = campaign;
  useLook(campaign);

  return (
    <>
      <header class="site-header">{logo && <img class="logo" src={logo} alt="" />}</header>
      <main>
        {solo ? (
          <TryOut key={JSON.stringify(solo)} campaign={campaign} terms={solo} />
        ) : (
          <TablePoster campaign={campaign}>
            <span class="button gold enter">{t("tab.play")}</span>
          </TablePoster>
        )}
      </main>
    </>
  );
}
