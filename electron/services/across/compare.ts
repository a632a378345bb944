import path from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import type { Comparison } from '@shared/across';
import { errorInfo } from '@shared/errors';
import type { RootListing } from '@shared/review';
import { AcrossState } from '../../adapters/state/across-state';
import { disagreementsIn, type ListedDisagreement } from '../../engine/across/disagreements';
import { type Joint, jointOf, type Member } from '../../engine/across/joint';
import { dayIn } from '../../engine/documents/dates';
import { maskOf, secretsIn } from '../../engine/plan/audit';
import { Desk } from '../../engine/desk/desk';
import { PROJECT_ROOT_NAME } from '../../engine/tree/common-names';
import { listAgents } from '../roots/agents';
import { readSituation } from '../scan/scan';
import { type Environment, workspaceAt } from '../workspace/workspace';

export interface Gathered {
  joint: Joint;
  /** Hides the secrets of every root, in all of them. */
  mask: (text: string) => string;
  problems: string[];
}

/** The listed roots, without the samples: those are about invented people. */
export function comparedRoots(home: string): RootListing[] {
  const { roots } = listAgents(home);
  return roots.filter(({ isSample }) => !isSample).sort((a, b) => a.root.localeCompare(b.root));
}

/** A root as it was read, or why it could not be. */
type Visit = { member: Member; secrets: ReturnType<typeof secretsIn> } | { problem: string };

function visit(environment: Environment, { root, title }: RootListing, now: Date): Visit {
  try {
    const workspace = workspaceAt(root, environment);
    const situation = readSituation(workspace, { now, options: {} });
    const isOfProject = situation.layout.isPerProject ?? path.basename(root) === PROJECT_ROOT_NAME;
    const member = { root, title, situation, ledger: workspace.state.ledger(), isOfProject };
    return { member, secrets: secretsIn(situation.disk) };
  } catch (error) {
    return { problem: `${title} was not compared. ${errorInfo(error).message}` };
  }
}

function joined(visits: Visit[], now: Date): Gathered {
  const read = visits.filter((each) => 'member' in each);
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return {
    joint: jointOf(
      read.map(({ member }) => member),
      { now, timeZone, today: dayIn(now, { timeZone }) },
    ),
    mask: maskOf(read.flatMap(({ secrets }) => secrets)),
    problems: visits.flatMap((each) => ('problem' in each ? each.problem : [])),
  };
}

export function gather(environment: Environment, roots: RootListing[], now: Date): Gathered {
  return joined(
    roots.map((listing) => visit(environment, listing, now)),
    now,
  );
}

/** Between the roots `among`, or else the listed ones. Other calls have their turn between two roots. */
export async function listDisagreements(
  environment: Environment,
  among = comparedRoots(environment.home),
): Promise<Gathered & { listed: ListedDisagreement[] }> {
  const state = new AcrossState(environment.home);
  const now = new Date();
  const visits: Visit[] = [];
  for (const listing of among) {
    await breathe();
    visits.push(visit(environment, listing, now));
  }
  const gathered = joined(visits, now);
  const { joint, mask } = gathered;
  const { findings, told } = state.reading.notes();
  const { dismissed } = state.choices();
  const all = disagreementsIn(joint, new Desk(joint.situation, joint.ledger, mask, told), findings);
  return { ...gathered, listed: all.filter(({ row }) => !dismissed.includes(row.id)) };
}

export async function compareAgents(environment: Environment, among?: RootListing[]): Promise<Comparison> {
  const { listed, problems } = await listDisagreements(environment, among);
  return { disagreements: listed.map(({ row }) => row).sort((a, b) => Number(b.sure) - Number(a.sure)), problems };
}

export function dismissDisagreement(home: string, id: string, isDismissed: boolean): void {
  new AcrossState(home).choose(({ dismissed }) => ({
    dismissed: [...dismissed.filter((each) => each !== id), ...(isDismissed ? [id] : [])],
  }));
}
