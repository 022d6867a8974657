import { ArchiveRestore, Download, HardDrive } from "lucide-preact";
import { useState } from "preact/hooks";
import { withIntent } from "../../net/intents";
import type { Restoration, ServerStatus, TableList } from "../../net/types";
import { useHoldReload } from "../../net/unfinished";
import { Button, FileButton, messageOf, Notice, Panel, type Tone } from "../../ui";
import { saveFile } from "../../ui/saveFile";
import type { Polled } from "../polling";
import { fileSize } from "../wording";
import { RestoreReport } from "./RestoreReport";
import { fetchBackup, sendBackup } from "./transfer";

const TOO_NEW = "One of its tables was played on a newer Ionwake, so only a newer one can restore the file.";

function backupName(): string {
  const now = new Date();
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) =>
    `${part}`.padStart(2, "0"),
  );
  return `ionwake-backup-${day.join("-")}.zip`;
}

export function BackupPanel({ status, list }: { status: ServerStatus; list: Polled<TableList> }) {
  const [work, setWork] = useState<{ doing: string; share: number | null } | null>(null);
  const [news, setNews] = useState<{ tone: Tone; text: string } | null>(null);
  const [restored, setRestored] = useState<Restoration | null>(null);
  useHoldReload(work !== null);

  async function run(job: () => Promise<void>) {
    setNews(null);
    await job().catch((failure) => setNews({ tone: "bad", text: messageOf(failure) }));
    setWork(null);
  }

  async function download() {
    setWork({ doing: "Packing the tables…", share: null });
    const file = await fetchBackup((share) => setWork({ doing: "Downloading…", share }));
    const name = backupName();
    saveFile(file, name);
    const saved = `Look for ${name} (${fileSize(file.size)}) in your downloads.`;
    const tooNew = list.data?.tables.some(({ fault }) => fault === "newer");
    setNews(tooNew ? { tone: "warn", text: `${saved} ${TOO_NEW}` } : { tone: "good", text: saved });
  }

  async function restore(file: File) {
    if (file.size > status.backup_bytes) {
      const limit = fileSize(status.backup_bytes);
      throw new Error(`This page takes a file of up to ${limit}. The command “ionwake restore” takes any.`);
    }
    const show = (share: number | null) =>
      setWork({ doing: share === null ? "Checking and restoring…" : "Sending the file…", share });
    show(0);
    const answer = await withIntent(
      "api/host/backup",
      `${file.name} ${file.size} ${file.lastModified}`,
      (intent) => sendBackup(file, intent, show),
    );
    await list.refresh();
    setRestored(JSON.parse(await answer.text()));
  }

  return (
    <Panel title="Backup" icon={HardDrive} tone="special">
      <p class="muted small">
        One file with every table, its pictures and its links. Keep it private. Restoring adds the tables that
        are missing, and never overwrites one.
      </p>
      {work ? (
        <div class="host-progress stack tight">
          <span class="eyebrow">{work.doing}</span>
          <progress key={work.doing} aria-label={work.doing} value={work.share ?? undefined} />
        </div>
      ) : (
        <div class="host-backup-keys columns">
          <Button icon={Download} onClick={() => run(download)}>
            Download a backup
          </Button>
          <FileButton icon={ArchiveRestore} onFiles={([file]) => file && run(() => restore(file))}>
            Restore a backup
          </FileButton>
        </div>
      )}
      <div role="status" class="host-news">
        {news && <Notice tone={news.tone}>{news.text}</Notice>}
      </div>
      <dl class="host-facts row small">
        <div>
          <dt class="eyebrow">Tables are kept in</dt>
          <dd>{status.kept_in}</dd>
        </div>
        <div>
          <dt class="eyebrow">Largest file to restore</dt>
          <dd>{fileSize(status.backup_bytes)}</dd>
        </div>
      </dl>
      {restored && (
        <RestoreReport
          restored={restored.tables}
          here={list.data?.tables ?? []}
          onClose={() => setRestored(null)}
        />
      )}
    </Panel>
  );
}
