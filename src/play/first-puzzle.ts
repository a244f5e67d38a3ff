/** What a first visit shows. It is written here so that the page need load no bank to start. */
export const FIRST_PUZZLE = {
  link: '?tapa/10/10/3h4i5g3paelaakbnhalra94rblh6k5l3p3g5ia8h3',
  difficulty: 'easy',
} as const;
