import { WinnowError } from '@shared/errors';
import type { FileKind, TextKind } from '@shared/kinds';
import { corpusOf, maskOf, secretsIn } from '../../engine/plan/audit';
import { ledgerKey } from '../../engine/contract/ledger';
import type { Tree } from '../../engine/tree/tree';
import { readSituation } from '../scan/scan';
import { exclusively } from '../workspace/open';
import type { Workspace } from '../workspace/workspace';

interface KindChoice {
  path: string;
  /** That of a section's heading. Without it, the whole file. */
  line?: number;
  kind: TextKind | null;
}

function read(workspace: Workspace): { disk: Tree; files: FileKind[] } {
  const situation = readSituation(workspace, { now: new Date(), options: {} });
  return {
    disk: situation.disk,
    files: corpusOf(situation, workspace.state.ledger()).files.flatMap(({ kinds, isOutside }) =>
      isOutside ? [] : kinds,
    ),
  };
}

/** With secrets masked. */
export function kindsIn(workspace: Workspace): FileKind[] {
  const { disk, files } = read(workspace);
  const mask = maskOf(secretsIn(disk));
  return files.map((file) => ({
    ...file,
    sections: file.sections.map((each) => ({ ...each, heading: mask(each.heading) })),
  }));
}

export function setKind(workspace: Workspace, { path, line, kind }: KindChoice): Promise<void> {
  return exclusively(workspace, () => {
    const file = read(workspace).files.find((each) => each.path === path);
    if (!file)
      throw new WinnowError(
        'usage',
        `${path} is not a memory file of ${workspace.root}. Take its path from the list of kinds.`,
      );
    const section = file.sections.find((each) => each.line === line);
    if (line !== undefined && !section)
      throw new WinnowError(
        'usage',
        `No dated or generated section of ${path} starts on line ${line}. Take the line from the list of kinds.`,
      );
    workspace.state.updateLedger([{ key: ledgerKey.kind(path, section?.heading), value: kind }]);
  });
}
