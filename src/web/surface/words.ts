/** The names of a player's actions, shared by the buttons, the menu and the key list. */
export const HELP = {
  undo: { en: 'Undo', ja: '戻す' },
  redo: { en: 'Redo', ja: '進む' },
  hint: { en: 'Hint', ja: 'ヒント' },
  check: { en: 'Check', ja: '判定' },
  trial: { en: 'Trial', ja: '仮置き' },
  keep: { en: 'Keep', ja: '確定' },
  drop: { en: 'Discard', ja: '破棄' },
  rewind: { en: 'Go back to my last correct position', ja: '最後に正しかった局面に戻る' },
  explain: { en: 'Explain one cell', ja: 'マスを選んで理由を見る' },
  group: { en: 'Show a connected group', ja: 'つながりを見る' },
  solution: { en: 'Show the whole solution', ja: '解き方を最初から見る' },
  restart: { en: 'Restart', ja: '最初からやり直す' },
  keys: { en: 'Mouse, touch and keys', ja: '操作方法' },
  more: { en: 'More', ja: 'その他' },
};
