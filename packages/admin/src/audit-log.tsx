import { changesOf } from "@ladders/back-office/audit-changes";
import type { proto } from "@ladders/client/web";
import { ListEnd } from "@ladders/web/components/paging.tsx";
import { useState } from "preact/hooks";
import { useList } from "./calls.js";
import { ActionForm, type FormFields } from "./components/action-form.js";
import { Field, Tick } from "./components/fields.js";
import { Screen } from "./components/layout.js";
import { Table } from "./components/table.js";
import { DEVICE_ZONE, formatMoment } from "./formats.js";
import { linkTo } from "./navigation.js";

/** A longer change, such as that of a board, is folded away. */
const LONGEST_SHOWN = 300;
const MOST_NAMED = 4;

type Filter = Partial<proto.ListAuditRecordsRequest>;

export function AuditLog() {
  const [filter, setFilter] = useState<Filter>({ skipGrants: true });

  function narrow({ text }: FormFields) {
    const ids = { actorId: text("actor"), campaignId: text("campaign"), playerId: text("player") };
    return { run: async () => void setFilter({ ...ids, skipGrants: !text("grants") }) };
  }

  return (
    <Screen
      title="Audit log"
      intro={`Every change that staff have made, newest first. Times are in ${DEVICE_ZONE}.`}
    >
      <div class="card stack">
        <ActionForm label="Filter" prepare={narrow}>
          <Field label="Member of staff" name="actor" />
          <Field label="Campaign id" name="campaign" />
          <Field label="Customer id" name="player" />
          <Tick label="Include grants" name="grants" />
        </ActionForm>
        <Records key={JSON.stringify(filter)} filter={filter} />
      </div>
    </Screen>
  );
}

function Records({ filter }: { filter: Filter }) {
  const list = useList(
    ({ staff }, page) => staff.listAuditRecords({ ...filter, ...page }),
    (page) => page.records,
  );

  return (
    <>
      <Table
        label="Changes"
        rows={list.items}
        keyOf={({ sequence }) => sequence}
        empty={list.showMore ? "None of the latest changes matches." : "No change matches."}
        columns={[
          { title: "Time", cell: ({ time }) => <time>{formatMoment(time)}</time> },
          {
            title: "Who",
            cell: ({ actorId, actorRole }) => (
              <>
                <bdi>{actorId}</bdi>
                <p class="hint">{actorRole}</p>
              </>
            ),
          },
          { title: "Action", cell: (record) => <Subject record={record} /> },
          { title: "Change", cell: (record) => <Changes record={record} /> },
        ]}
      />
      <ListEnd list={list} />
    </>
  );
}

function Subject({ record: { action, campaignId, playerId, gameId } }: { record: proto.AuditRecord }) {
  return (
    <>
      {action.replace(/\B[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)}
      <p class="hint links">
        {campaignId && <a href={linkTo("campaigns", campaignId)}>{campaignId}</a>}
        {playerId && <a href={linkTo("customers", "id", playerId)}>{playerId}</a>}
        {gameId && <a href={linkTo("customers", "game", gameId)}>{gameId}</a>}
      </p>
    </>
  );
}

function Changes({ record }: { record: proto.AuditRecord }) {
  const changes = changesOf(record);
  const lines = changes.map(({ name, before, after = "none" }) => (
    <p key={name}>
      {name}:{" "}
      {before !== undefined && (
        <>
          <del>{before}</del> →{" "}
        </>
      )}
      <ins>{after}</ins>
    </p>
  ));

  if (JSON.stringify(changes).length <= LONGEST_SHOWN) return <div class="change">{lines}</div>;

  const names = changes.map(({ name }) => name);
  return (
    <details class="change">
      <summary>{names.length > MOST_NAMED ? `${names.length} values` : names.join(", ")}</summary>
      {lines}
    </details>
  );
}
