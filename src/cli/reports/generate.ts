import { resultFor, type GenerateOptions, type GenerateResult } from '../../api/generate.js';
import type { Request } from '../../generate/request.js';
import { loadGenre } from '../../genres/index.js';

interface Order extends Pick<GenerateOptions, 'timeout' | 'onProgress'> {
  readonly request: Request;
}

export async function generateTask({ request, ...limits }: Order): Promise<GenerateResult> {
  await loadGenre(request.genre);
  return resultFor(request, limits);
}
