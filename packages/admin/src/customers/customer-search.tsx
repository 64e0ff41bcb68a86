import { ListEnd } from "@ladders/web/components/paging.tsx";
import { useList } from "../calls.js";
import { ActionForm, lookUp } from "../components/action-form.js";
import { Field } from "../components/fields.js";
import { Card, Screen } from "../components/layout.js";
import { Table } from "../components/table.js";
import { formatMoment } from "../formats.js";
import { goTo, linkTo } from "../navigation.js";

export function CustomerSearch() {
  const blocks = useList(
    ({ staff }, page) => staff.listBlocks(page),
    (page) => page.blocks,
  );

  return (
    <Screen title="Customers">
      <div class="halves">
        <Card title="Find a customer" intro="Their id is the one that your shop gives them.">
          <ActionForm
            label="Look up"
            look="button gold"
            prepare={lookUp((id) => goTo("customers", "id", id))}
          >
            <Field label="Customer id" name="id" required />
          </ActionForm>
        </Card>
        <Card title="Find a game at a table" intro="Its id is at the end of the game's address.">
          <ActionForm label="Open" prepare={lookUp((id) => goTo("customers", "game", id))}>
            <Field label="Game id" name="id" required />
          </ActionForm>
        </Card>
      </div>
      <Card title="Blocked">
        <Table
          label="Blocked"
          rows={blocks.items}
          empty="Nobody is blocked."
          columns={[
            {
              title: "Id",
              cell: ({ playerId }) => <a href={linkTo("customers", "id", playerId)}>{playerId}</a>,
            },
            { title: "Reason", cell: ({ reason }) => reason },
            { title: "By", cell: ({ actorId }) => actorId },
            { title: "Since", cell: ({ time }) => <time>{formatMoment(time)}</time> },
          ]}
        />
        <ListEnd list={blocks} />
      </Card>
    </Screen>
  );
}
