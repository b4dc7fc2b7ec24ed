import type { Measurement } from './measure.ts';
import type { Row } from './rows.ts';

const COLUMNS = { Row: 15, Contender: 22, Pages: 7, Time: 8, CPU: 8, Memory: 7, 'Ours is': 13, Target: 34 };
const WIDTHS = Object.values(COLUMNS);

function line(cells: string[]): string {
  return `| ${cells.map((cell, index) => cell.padEnd(WIDTHS[index] ?? 0)).join(' | ')} |`;
}

/** In Markdown, to paste into the docs. */
export const HEADING = [line(Object.keys(COLUMNS)), line(WIDTHS.map((width) => '-'.repeat(width)))];

export function linesFor(row: Row, results: Measurement[]): string[] {
  const ours = results[0] as Measurement;
  return results.map(({ pages, seconds, cpuSeconds, megabytes }, index) => {
    const { contender, share } = row.entries[index] as Row['entries'][number];
    const ratio = ours.seconds / seconds;
    const targets = index === 0 ? ownTargets(row, ours) : [share && verdict(ratio <= share, describeRatio(share))];
    return line([
      index === 0 ? row.name : '',
      contender.name,
      String(pages ?? ''),
      `${seconds.toFixed(3)} s`,
      `${cpuSeconds.toFixed(2)} s`,
      `${megabytes.toFixed(0)} MB`,
      index === 0 ? '' : describeRatio(ratio),
      targets.filter(Boolean).join('; '),
    ]);
  });
}

function ownTargets({ maxMb, maxSeconds }: Row, ours: Measurement): unknown[] {
  return [
    maxMb && verdict(ours.megabytes < maxMb, `under ${maxMb} MB`),
    maxSeconds && verdict(ours.seconds <= maxSeconds, `under ${maxSeconds.toFixed(1)} s`),
  ];
}

function describeRatio(share: number): string {
  const ratio = Math.max(share, 1 / share);
  return `${ratio.toFixed(ratio < 1.2 ? 2 : 1)}x as ${share <= 1 ? 'fast' : 'long'}`;
}

function verdict(met: boolean, target: string): string {
  return `${target}: ${met ? 'met' : 'MISSED'}`;
}
