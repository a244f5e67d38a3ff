import { explain, type ExplainOptions, type Step } from '../../api/explain.js';
import { fromGrid } from '../../genres/puzzles.js';
import { boardText, heading } from '../describe.js';
import { EXIT } from '../output.js';
import { reporting } from '../report.js';

export const ENDING_STATUS = {
  solved: EXIT.done,
  stuck: EXIT.negative,
  multiple: EXIT.negative,
  none: EXIT.negative,
  unknown: EXIT.outOfBudget,
};

/** A what-if's chain, a step a line and indented, with its conclusion under it. */
function outline({ text, chain }: Step): string[] {
  if (!chain) return [text];
  const ending = chain[chain.length - 1].text;
  const conclusion = text.slice(text.lastIndexOf(ending) + ending.length).trim();
  return [...chain.flatMap(outline).map((line) => `  ${line}`), conclusion];
}

/** Numbered if there are several. */
export function stepLines(steps: readonly Step[]): string[] {
  return steps.flatMap((step, index) => {
    const number = steps.length > 1 ? `${index + 1}. ` : '';
    if (!step.chain) return `${number}${step.name}: ${step.text}`;
    const indent = ' '.repeat(number.length);
    return [`${number}${step.name}:`, ...outline(step).map((line) => indent + line)];
  });
}

export const explainTask = reporting(
  ({ puzzle }, { rung, lang }: Pick<ExplainOptions, 'rung' | 'lang'>, limits) => {
    const result = explain(puzzle, { ...limits, rung, lang });
    const { steps, grid, text } = result;
    const board = (): string => boardText(puzzle, fromGrid(puzzle, grid));
    return {
      status: ENDING_STATUS[result.status],
      fields: result,
      text: () => [heading(puzzle), ...stepLines(steps), board(), text].join('\n'),
    };
  },
);
