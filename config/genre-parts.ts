import { Visitor, type Plugin } from 'vite';

/** Fields of a genre's `Declaration` that only the app, the library and the command line read. */
export const AUTHORING = ['generation', 'studies', 'lessons', 'figures', 'setting'];

/** Fields of a `Constraint` that only a solver reads. A player's board needs its check and feedback. */
export const SOLVING = [
  'lay',
  'kinds',
  'tellClash',
  'direct',
  'advanced',
  'choices',
  'sightings',
  'impasses',
];

/**
 * Takes some fields out of the genres and constraints, so that the code behind them is shaken out.
 * A bundler cannot see by itself that a field is never read.
 */
export function withoutParts(...fields: string[]): Plugin {
  return {
    name: 'without-parts',
    transform: {
      filter: {
        id: { include: /\/src\/(constraints|engine|genres\/\w+)\//, exclude: /\.ja\.ts$/ },
      },
      handler(source, id) {
        const spans: { start: number; end: number }[] = [];
        const finder = new Visitor({
          ObjectExpression({ properties }) {
            for (const part of properties)
              if ('key' in part && 'name' in part.key && fields.includes(part.key.name))
                spans.push(part);
          },
        });
        if (!id.includes('/src/engine/')) finder.visit(this.parse(source));
        let [code, at] = ['', 0];
        for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
          if (start < at) continue;
          code += `${source.slice(at, start)}...{}`;
          at = end;
        }
        // Only a genre's index does anything by being loaded.
        const moduleSideEffects = /\/genres\/\w+\/index\.ts$/.test(id);
        return { code: code + source.slice(at), map: null, moduleSideEffects };
      },
    },
  };
}
