import type { Finding } from '@shared/plan';
import type { ReportInput } from '../contract/types';
import { commonFindings } from '../rules/common-findings';
import { classOf } from '../contract/classify';

/** A run can mend these, move them to another file or shift their lines, so they are looked for again. */
const OF_THE_TEXT: Finding['kind'][] = ['secret', 'injection', 'dead-link'];

/** These stand for as long as their line does. */
const OF_A_LINE: Finding['kind'][] = ['relative-date', 'impossible-date'];

/** Findings are of the root as it was. These are the ones that the run has left, where they now stand. */
export function openFindings(input: ReportInput): Finding[] {
  const { findings, disk, tree } = input;
  if (input.applied.length === 0) return findings;
  const secrets = tree
    .pathsWithInstructions()
    .flatMap((path) => tree.secrets(path).map((secret) => ({ ...secret, path })));
  const again = commonFindings({ ...input, disk: tree }, secrets);
  const isOfTheText = ({ kind }: Finding): boolean => OF_THE_TEXT.includes(kind);
  const others = findings.flatMap((finding) => {
    if (isOfTheText(finding)) return [];
    if (finding.kind === 'stale-reference') return finding;
    const path = disk.has(finding.path) ? tree.locate(finding.path) : finding.path;
    if (path === null) return [];
    if (OF_A_LINE.includes(finding.kind) || tree.isOutside(path)) {
      const line =
        tree
          .text(path)
          .split('\n')
          .indexOf(disk.text(finding.path).split('\n')[finding.line - 1] ?? '') + 1;
      return line > 0 && !classOf(input.layout, tree, path)?.retired ? { ...finding, path, line } : [];
    }
    const isIn = ({ problems }: { problems: readonly { message: string }[] }): boolean =>
      problems.some(({ message }) => message === finding.message);
    const isRepaired = finding.kind === 'malformed' && isIn(disk.document(finding.path)) && !isIn(tree.document(path));
    return isRepaired ? [] : { ...finding, path };
  });
  return [...others, ...again.filter(isOfTheText)];
}
