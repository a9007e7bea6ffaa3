import type { Scope } from "./recording";
import type { Call } from "./timeline";

/** A larger tree shows only the calls under way, and their neighbours. */
const MOST_NODES = 70;
const MOST_LEVELS = 12;
const MOST_SIBLINGS = 6;

export interface Branch {
  call: Call;
  parent?: Branch;
  children: Branch[];
  /** How many calls it holds, itself included. */
  size: number;
}

/** The calls of the functions that call themselves, directly or not, in the order they began. */
export function branchesOf(calls: Call[]): Map<Call, Branch> {
  const recursive = new Set<Scope>();
  const running = new Map<Call | undefined, Scope[]>();
  for (const call of calls) {
    const above = running.get(call.parent) ?? [];
    const again = above.indexOf(call.scope);
    for (const scope of again < 0 ? [] : above.slice(again)) recursive.add(scope);
    running.set(call, again < 0 ? [...above, call.scope] : above);
  }

  const branches = new Map<Call, Branch>();
  for (const call of calls) {
    if (!recursive.has(call.scope) || call.firstStep < 0) continue;
    const parent = branchAround(branches, call.parent);
    const branch = { call, parent, children: [], size: 1 };
    parent?.children.push(branch);
    branches.set(call, branch);
  }
  for (const { parent, size } of [...branches.values()].reverse()) if (parent) parent.size += size;
  return branches;
}

export function branchAround(branches: Map<Call, Branch>, call?: Call): Branch | undefined {
  while (call && !branches.has(call)) call = call.parent;
  return call && branches.get(call);
}

/** The part of the tree to draw, given the calls under way from the root down. */
export function visiblePart(path: Branch[]): { top: Branch; childrenOf(branch: Branch): Branch[] } {
  const root = path[0] as Branch;
  if (root.size <= MOST_NODES) return { top: root, childrenOf: (branch) => branch.children };
  const shown = path.slice(-MOST_LEVELS);
  return {
    top: shown[0] as Branch,
    childrenOf(branch) {
      if (!shown.includes(branch)) return [];
      const open = branch.children.findIndex((child) => shown.includes(child));
      const first = Math.max(0, open - MOST_SIBLINGS + 2);
      return branch.children.slice(first, first + MOST_SIBLINGS);
    },
  };
}
