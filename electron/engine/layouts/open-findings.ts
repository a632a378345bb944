import type { Finding } from '@shared/plan';
import { commonFindings } from '../plan/findings';
import { findSecrets } from '../secrets/secrets';
import type { ReportInput } from './types';

/** A run can mend these, move them to another file or shift their lines, so they are looked for again. */
const OF_THE_TEXT: Finding['kind'][] = ['secret', 'injection', 'dead-link'];

/** Findings are of the root as it was. These are the ones that the run has left, where they now stand. */
export function openFindings(input: ReportInput): Finding[] {
  const { findings, disk, tree } = input;
  if (input.applied.length === 0) return findings;
  const secrets = tree
    .pathsWithInstructions()
    .flatMap((path) => findSecrets(tree.text(path)).map((secret) => ({ ...secret, path })));
  const again = commonFindings({ ...input, disk: tree }, secrets);
  const isOfTheText = ({ kind }: Finding): boolean => OF_THE_TEXT.includes(kind);
  const others = findings.flatMap((finding) => {
    if (isOfTheText(finding)) return [];
    const path = disk.has(finding.path) ? tree.locate(finding.path) : finding.path;
    if (path === null) return [];
    const isIn = ({ problems }: { problems: readonly { message: string }[] }): boolean =>
      problems.some(({ message }) => message === finding.message);
    const isRepaired = finding.kind === 'malformed' && isIn(disk.document(finding.path)) && !isIn(tree.document(path));
    return isRepaired ? [] : { ...finding, path };
  });
  return [...others, ...again.filter(isOfTheText)];
}
