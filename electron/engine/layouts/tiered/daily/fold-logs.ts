import { count } from '@shared/wording';
import { groupBy } from '../../../collections';
import { monthName } from '../../../documents/dates';
import { freePath } from '../../../rules/edits';
import type { Rule } from '../../../contract/types';
import { isInside } from '../../../tree/paths';
import { hasMalformedFrontMatter, mustStay, storeFolder } from '../places';
import { monthOf, quarterName, quarterOf } from './calendar';
import { isLog, monthFiles } from './logs';

/** Moves each finished month into its folder, and into its quarter's once that is over too. */
export const foldLogs: Rule = {
  name: 'fold-logs',
  stage: 'daily',
  *propose({ tree, today }) {
    const daily = storeFolder(tree, 'daily');
    for (const [month, files] of groupBy(monthFiles(tree), (file) => file.month)) {
      if (month >= monthOf(today)) continue;
      const quarter = quarterOf(month);
      const inQuarter = quarter < quarterOf(monthOf(today)) || tree.isFolder(`${daily}/${quarter}/${month}`);
      const folder = inQuarter ? `${daily}/${quarter}/${month}` : `${daily}/${month}`;
      const due = files.filter(
        ({ path }) => !isInside(folder, path) && !mustStay(tree, path) && !hasMalformedFrontMatter(tree.document(path)),
      );
      if (due.length === 0) continue;

      const logs = due.filter(isLog);
      const isLate = tree.isFolder(folder);
      const moved = logs.length ? count(logs.length, isLate ? 'late log' : 'log') : count(due.length, 'file');
      const taken = new Set<string>();
      yield {
        kind: 'fold',
        identity: [month, ...due.map(({ path }) => tree.originPath(path))],
        title: `Fold ${moved} of ${monthName(month)} into ${folder.slice(daily.length + 1)}/`,
        reason: `${isLate ? `${monthName(month)} is already folded` : `${inQuarter ? quarterName(quarter) : monthName(month)} is over`}. Every word stays, and links follow the move.`,
        risk: 'safe',
        sources: logs.map(({ path }) => tree.quote(path)),
        operations: due.map(({ path, name }) => ({ op: 'move', path, to: freePath(tree, `${folder}/${name}`, taken) })),
        tally: [{ group: 'daily', action: 'folded', count: logs.length }],
      };
    }
  },
};
