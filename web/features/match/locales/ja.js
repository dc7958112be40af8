export default {
  confirm: {
    restart: {
      title: "最初からやり直しますか？",
      text: "いまの試合は消えて、新しい試合になります。",
      yes: "やり直す",
      no: "続ける",
    },
    keeps_level: {
      title: "CPUを変えますか？",
      text: "挑戦状は、相手と同じCPUで勝負します。変えるなら挑戦は中断して、新しい試合を始めます。",
      yes: "新しい試合へ",
      no: "挑戦を続ける",
    },
    give_up: {
      title: "中断中の試合を消しますか？",
      text: "第{round}回戦まで進んで、いま{n}点。消すと再開できず、記録にも残りません。",
      shared: "この手札は、次に遊んでも記録に入りません。",
      yes: "この試合を消す",
      no: "やめる",
    },
  },
  results: {
    round: "第{round}回戦の結果",
    final: "最終結果",
    champion: "総合優勝！",
    placed: "あなたは総合{n}位",
    bonus: "最終戦1位の{who}に、ボーナス{n}点！",
    set_ended: "第{n}セット終了！ 次は称号も交換もなしでスタート。",
    tie: "同点は、最終戦の順位で決着！",
    you_won: "あなたが{title}！",
    you_are: "あなたは{title}",
    next: "第{n}回戦へ",
    again: "もう一試合",
    resume: "元の試合へ",
    more_to_play: "「定番」なら都落ちあり。交換も選べる！",
    classic: "定番で遊ぶ",
    journey: "道中へ",
    more: "くわしく",
    more_title: "試合の結果",
    uncounted: "見たことのある手札なので、記録に残りません。",
  },
  rank: {
    unrated: "段級位の対象外",
  },
  notice: {
    waiting: "前の試合は、メニューから再開できます。",
  },
};
