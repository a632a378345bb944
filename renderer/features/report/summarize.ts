import { extentOf, type RunResult, runTitle } from '@shared/runs';
import type { RunAction, RunReport } from '../../state/run-status';
import { formatMoment, plural } from '../../ui/format';

export interface Problem {
  tone: 'warning' | 'danger';
  message: string;
}

export interface ReportSummary {
  tone: 'success' | 'neutral' | Problem['tone'];
  title: string;
  description: string;
  problems: Problem[];
  markdown: string;
  /** The run that Undo would take back. */
  undoable: string | null;
}

function problemsOf(action: RunAction, { failure, stale, warnings }: RunResult): Problem[] {
  const skipped = `${plural(stale.length, 'change')} could not be ${action === 'apply' ? 'written' : 'undone'}, because the text involved has changed on disk since. Those edits were left as they are.`;
  return [
    ...(failure ? [{ tone: 'danger' as const, message: failure }] : []),
    ...[...(stale.length > 0 ? [skipped] : []), ...warnings].map((message) => ({ tone: 'warning' as const, message })),
  ];
}

function headline(
  action: RunAction,
  { run, failure, stale, warnings, files }: RunResult,
  single = false,
): Pick<ReportSummary, 'tone' | 'title'> {
  const done = action === 'apply' ? 'Maintenance applied' : `${single ? 'Change' : 'Run'} undone`;
  const nothing = action === 'apply' ? 'Nothing was written' : 'Nothing was undone';
  if (failure)
    return { tone: 'danger', title: action === 'apply' ? 'Maintenance did not finish' : 'Undo did not finish' };
  if (stale.length > 0) return { tone: 'warning', title: files.length > 0 ? `${done} only in part` : nothing };
  if (warnings.length > 0)
    return {
      tone: 'warning',
      title: `${files.length > 0 ? done : nothing}, with ${plural(warnings.length, 'warning')}`,
    };
  if (files.length > 0 || (run && action === 'undo')) return { tone: 'success', title: done };
  return run ? { tone: 'success', title: 'Decisions remembered' } : { tone: 'neutral', title: nothing };
}

function describe({ applied, files, held, commit }: RunResult): string {
  return [
    extentOf(applied.length, files.length),
    held.length > 0 && `${held.length} still waiting`,
    commit && `committed as ${commit.slice(0, 7)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Decides how a run is presented. Only a run in which nothing went wrong reads as a success. */
export function summarize(report: RunReport): ReportSummary {
  if (report.type === 'past') {
    const { run, at, undone, report: markdown } = report.run;
    return {
      tone: 'neutral',
      title: runTitle(report.run),
      description: formatMoment(at),
      problems: [],
      markdown,
      undoable: undone ? null : run,
    };
  }
  if (report.type === 'error') {
    return {
      tone: 'danger',
      title: report.action === 'apply' ? 'The changes could not be applied' : 'The run could not be undone',
      description: 'Winnow checks the memory again, so that what you see matches the disk.',
      problems: [{ tone: 'danger', message: report.message }],
      markdown: '',
      undoable: null,
    };
  }
  const { action, result } = report;
  return {
    ...headline(action, result, report.single),
    description: describe(result),
    problems: problemsOf(action, result),
    markdown: result.report,
    undoable: action === 'apply' ? result.run : null,
  };
}
