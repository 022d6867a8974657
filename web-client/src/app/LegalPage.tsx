import { request } from "../net/api";
import { useLoad } from "../net/loading";
import type { Legal } from "../net/types";
import { Button, Empty, Loading, Panel } from "../ui";
import { Page } from "./Page";

export function LegalPage() {
  const { data, error, reload } = useLoad((signal) => request<Legal>("api/legal", { signal }), []);
  return (
    <Page title="Legal notices" wide>
      {error && (
        <Empty title="The notices did not load" action={<Button onClick={reload}>Try again</Button>}>
          {error}
        </Empty>
      )}
      {!data && !error && <Loading />}
      {data?.notices.map(({ title, text }) => (
        <Panel key={title} title={title} class="app-legal">
          <p class="small">{text}</p>
        </Panel>
      ))}
      <p class="app-legal small">
        <a href="licenses.txt">Licences of the libraries in this page</a>
      </p>
    </Page>
  );
}
