import type { Contradiction, ContradictionSide, Correction, Finding, Proposal, Quote } from '@shared/plan';

type Mask = (text: string) => string;

interface Maskable {
  proposals: Proposal[];
  contradictions: Contradiction[];
  findings: Finding[];
}

/** Masks every text that is drawn from memory. Ids and paths stay, since they must match. */
export function maskPlan<T extends Maskable>(plan: T, mask: Mask): T {
  return {
    ...plan,
    proposals: plan.proposals.map((proposal) => maskProposal(proposal, mask)),
    contradictions: plan.contradictions.map((row) => ({
      ...row,
      a: maskSide(row.a, mask),
      b: maskSide(row.b, mask),
      others: row.others.map((side) => maskSide(side, mask)),
      ownLine: row.ownLine && { ...row.ownLine, text: mask(row.ownLine.text) },
      ...(row.withInstructions && {
        withInstructions: {
          files: row.withInstructions.files,
          ifKept: row.withInstructions.ifKept.map((corrections) => maskCorrections(corrections, mask)),
          ownLine: maskQuotes([row.withInstructions.ownLine ?? []].flat(), mask)[0] ?? null,
        },
      }),
      ...(row.evidence && { evidence: maskQuotes(row.evidence, mask) }),
      nature: mask(row.nature),
      why: mask(row.why),
    })),
    findings: plan.findings.map((finding) => ({ ...finding, message: mask(finding.message) })),
  };
}

export function maskProposal<T extends Proposal>(proposal: T, mask: Mask): T {
  const { sources, evidence } = proposal;
  return {
    ...proposal,
    title: mask(proposal.title),
    reason: mask(proposal.reason),
    sources: maskQuotes(sources, mask),
    ...(evidence && { evidence: maskQuotes(evidence, mask) }),
  };
}

function maskQuotes(quotes: Quote[], mask: Mask): Quote[] {
  return quotes.map((quote) => ({ ...quote, text: mask(quote.text) }));
}

function maskCorrections(corrections: Correction[], mask: Mask): Correction[] {
  return corrections.map((each) => ({ ...each, before: mask(each.before), after: each.after && mask(each.after) }));
}

/** A differing part may be a piece of a secret, which the mask would not know; it must still be in the masked text. */
function maskSide(side: ContradictionSide, mask: Mask): ContradictionSide {
  const text = mask(side.text);
  const ifKept = maskCorrections(side.ifKept, mask);
  return { ...side, text, ifKept, differs: side.differs.filter((part) => text.includes(part)) };
}
