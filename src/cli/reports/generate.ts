import { generate, type GenerateOptions, type GenerateResult } from '../../api/generate.js';

export function generateTask(order: GenerateOptions & { genre: string }): GenerateResult {
  return generate(order.genre, order);
}
