import path from 'node:path';
import type { Comparison } from '@shared/across';
import { errorInfo } from '@shared/errors';
import type { RootListing } from '@shared/review';
import { relativeTo } from '../../adapters/disk/root-disk';
import { realFolderOf } from '../../adapters/agents/folders';
import { AcrossState } from '../../adapters/state/across-state';
import { disagreementsIn, type ListedDisagreement } from '../../engine/across/disagreements';
import { type Joint, jointOf, type Member } from '../../engine/across/joint';
import { dayIn } from '../../engine/documents/dates';
import { maskOf, secretsIn } from '../../engine/plan/audit';
import { Desk } from '../../engine/reader/desk';
import { listAgents } from '../agents';
import { readSituation } from '../scan';
import { type Environment, workspaceAt } from '../workspace';

export interface Gathered {
  joint: Joint;
  /** Hides the secrets of every root, in all of them. */
  mask: (text: string) => string;
  problems: string[];
}

/** The listed roots, without the samples: those are about invented people. */
export function comparedRoots(home: string): RootListing[] {
  const samples = realFolderOf(path.join(home, 'scratch'));
  const { roots } = listAgents(home);
  return roots
    .filter(({ root }) => !samples || relativeTo(samples, root) === null)
    .sort((a, b) => a.root.localeCompare(b.root));
}

export function gather(environment: Environment, roots: RootListing[], now = new Date()): Gathered {
  const problems: string[] = [];
  const members = roots.flatMap(({ root, title }): Member | [] => {
    try {
      const workspace = workspaceAt(root, environment);
      const situation = readSituation(workspace, { now, options: {} });
      const isOfProject = situation.layout.name === 'index' || path.basename(root) === 'memory';
      return { root, title, situation, ledger: workspace.state.ledger(), isOfProject };
    } catch (error) {
      problems.push(`${title} was not compared. ${errorInfo(error).message}`);
      return [];
    }
  });
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const mask = maskOf(members.flatMap(({ situation }) => secretsIn(situation.disk)));
  return { joint: jointOf(members, { now, timeZone, today: dayIn(now, timeZone) }), mask, problems };
}

/** Between the roots `among`, or else the listed ones. */
export function listDisagreements(
  environment: Environment,
  among?: RootListing[],
): Gathered & { listed: ListedDisagreement[] } {
  const state = new AcrossState(environment.home);
  const gathered = gather(environment, among ?? comparedRoots(environment.home));
  const { joint, mask } = gathered;
  const { findings, told } = state.reading.notes();
  const { dismissed } = state.choices();
  const all = disagreementsIn(joint, new Desk(joint.situation, joint.ledger, mask, told), findings);
  return { ...gathered, listed: all.filter(({ row }) => !dismissed.includes(row.id)) };
}

export function compareAgents(environment: Environment, among?: RootListing[]): Comparison {
  const { listed, problems } = listDisagreements(environment, among);
  return { disagreements: listed.map(({ row }) => row).sort((a, b) => Number(b.sure) - Number(a.sure)), problems };
}

export function dismissDisagreement(home: string, id: string, isDismissed: boolean): void {
  new AcrossState(home).choose(({ dismissed }) => ({
    dismissed: [...dismissed.filter((each) => each !== id), ...(isDismissed ? [id] : [])],
  }));
}
