export default {
  confirm: {
    rules_link: {
      title: "このルールで遊びますか？",
      keep: "いつものルールにする",
      once: "OFFなら、1試合だけこのルールで遊びます。",
      yes: "始める",
      no: "やめる",
    },
    played: { title: "みんなの成績", yes: "もう一度遊ぶ（戦績外）", no: "閉じる" },
    challenge: {
      title: "挑戦状が届きました",
      same: {
        named: "同じ配札、同じCPU（{level}）で、{who}の{n}点を超えられますか？",
        nameless: "同じ配札、同じCPU（{level}）で、{n}点を超えられますか？",
      },
      other: {
        named:
          "同じ配札、CPU（{level}）で、{who}の{n}点を超えられますか？ 別のバージョンでの記録なので、CPUの打ち方は違うことがあります。",
        nameless:
          "同じ配札、CPU（{level}）で、{n}点を超えられますか？ 別のバージョンでの記録なので、CPUの打ち方は違うことがあります。",
      },
      open: "同じ配札で、CPU（{level}）に挑みますか？",
      in_play: "対戦中の試合と同じ配札です。届いた成績を追加しました。",
      waiting: "この配札の試合（CPU {level}）を中断しています。その続きから再開します。",
      daily: "「{day}の一戦」の配札です。この試合が、その日のあなたの記録になります。",
      waits: "いまの試合は、あとでメニューから再開できます。",
      yes: "受けて立つ",
      no: "やめる",
    },
  },
  friends: {
    title: "みんなの成績",
    name: "名前",
    name_limit: "任意・{n}文字まで",
    name_about: "挑戦状やリプレイのリンクに載ります。",
    target: "目標 {n}点",
    target_of: "目標 {n}点（{who}）",
    versus: {
      missed: "目標の{n}点には届きませんでした。",
      tied: "目標の{n}点に並びました。",
      beaten: "目標の{n}点を超えました！",
    },
    place: "{n}位",
    by_round: "各回戦の順位：",
    on_trust: "点数は自己申告です。載るのは20人までで、下位の人から外れます。",
    replay_of: "{who}の試合",
  },
  link: {
    paste: "リンクを開く",
    paste_about: "届いたリンクを貼り付けてください。メッセージごと貼っても大丈夫です。",
    take: "開く",
  },
  share: {
    challenge: {
      name: "挑戦状",
      about: "同じ配札・同じルールで、あなたの{n}点に挑んでもらいます。",
      first_try: "載るのは、この配札での1回目の結果です。",
      pass_on: "{n}人の成績が入っています。次の人に回したり、送り返したりできます。",
    },
    replay: {
      name: "リプレイのリンク",
      about: "この試合を一手ずつ見てもらえます。挑戦状より先に見た人は、戦績外になります。",
    },
    file: { name: "ファイル", about: "試合の全記録をファイルに保存します。", save: "保存する" },
  },
};
