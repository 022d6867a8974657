import { CircleOff } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { Button, Empty, LinkButton, Name } from "../ui";
import { Page } from "./Page";
import { navigate } from "./router";
import { forgetTable, knownSeats, noteSeat } from "./seats";

/** The server has no such table. Only somebody who has been at it can be told that it was deleted. */
export function Gone({ table, name, message }: { table: string; name?: string; message: string }) {
  const seats = knownSeats.value.filter((seat) => seat.table === table);
  const known = name ?? seats[0]?.name;
  const isGm = seats.some(({ screen }) => screen === "gm");
  useLayoutEffect(() => {
    for (const { key } of seats) noteSeat(key, { code: undefined, gone: true });
  }, [table]);

  function forget() {
    navigate("#/");
    forgetTable(table);
  }
  const action =
    seats.length > 0 ? (
      <>
        <Button variant="primary" onClick={forget}>
          Take it off my list
        </Button>
        <LinkButton variant="quiet" href="#/">
          Keep my seat, in case it is restored
        </LinkButton>
      </>
    ) : (
      <LinkButton href="#/">First screen</LinkButton>
    );
  return (
    <Page title={known ? "Deleted" : "No such table"}>
      <div role="alert">
        <Empty
          icon={CircleOff}
          tone="warn"
          title={known ? "This table has been deleted" : "This link leads to no table"}
          action={action}
        >
          {known ? (
            <>
              <Name>{known}</Name> is no longer on this server.{" "}
              {isGm
                ? "Its host may have a backup."
                : "To play on, ask your GM for the code of another table."}
            </>
          ) : (
            message
          )}
        </Empty>
      </div>
    </Page>
  );
}
