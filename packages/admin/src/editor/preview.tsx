import type { proto } from "@ladders/client/web";
import { LANGUAGES } from "@ladders/web/language/language.ts";
import type { PreviewMessage } from "@ladders/web/preview.tsx";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Menu } from "../components/fields.js";
import { Card } from "../components/layout.js";
import type { Attempt } from "./attempt.js";
import { languageName } from "./languages.js";

/** The customer's screen as on a phone. It lies in a frame, since it has a language and colours of its own. */
export function Preview({ shown: { value: campaign, problem } }: { shown: Attempt<proto.Campaign> }) {
  const frame = useRef<HTMLIFrameElement>(null);
  const [language, setLanguage] = useState("en");

  useLayoutEffect(() => {
    const inside = frame.current?.contentWindow;
    if (!campaign || !inside) return;

    const title = campaign.title || campaign.id || "Your campaign";
    const message: PreviewMessage = { type: "ladders:preview", campaign: { ...campaign, title }, language };
    const send = () => inside.postMessage(message, location.origin);
    const onMessage = ({ source, data }: MessageEvent) =>
      source === inside && data?.type === "ladders:ready" && send();

    send();
    addEventListener("message", onMessage);
    return () => removeEventListener("message", onMessage);
  }, [JSON.stringify(campaign), language]);

  return (
    <Card title="Preview" intro="Try it here, even before you save. It takes no entry and gives no prize.">
      <Menu
        label="Language of the preview"
        options={LANGUAGES.map((tag) => [tag, languageName(tag)])}
        value={language}
        onChoose={setLanguage}
      />
      {problem && <p class="error">{problem}</p>}
      <iframe ref={frame} class="phone" title="The customer's screen" src="./admin-preview" />
    </Card>
  );
}
