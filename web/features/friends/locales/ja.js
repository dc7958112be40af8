export default {
  confirm: {
    rules_link: {
      title: "このルールで遊びますか？",
      keep: "いつものルールにする",
      once: "OFFなら、この1試合だけ。",
      yes: "始める",
      no: "やめる",
    },
    played: { title: "みんなの成績", yes: "もう一度遊ぶ（記録なし）", no: "閉じる" },
    challenge: {
      title: "挑戦状が届きました！",
      same: {
        named: "同じ手札、同じCPU（{level}）で勝負！ {who}の{n}点を超えられる？",
        nameless: "同じ手札、同じCPU（{level}）で勝負！ {n}点を超えられる？",
      },
      other: {
        named:
          "同じ手札で勝負！ {who}の{n}点を超えられる？ 別のバージョンの記録なので、CPU（{level}）の打ち方は違うかもしれません。",
        nameless:
          "同じ手札で勝負！ {n}点を超えられる？ 別のバージョンの記録なので、CPU（{level}）の打ち方は違うかもしれません。",
      },
      open: "同じ手札で、CPU（{level}）と勝負！",
      in_play: "いま対戦中の手札です。届いた成績を載せました。",
      waiting: "中断していた試合（CPU {level}）の続きから再開します。",
      daily: "「{day}の一戦」と同じ手札。その日の記録として残ります。",
      waits: "いまの試合は、あとでメニューから再開できます。",
      yes: "受けて立つ",
      no: "やめる",
    },
  },
  friends: {
    title: "みんなの成績",
    name: "名前",
    name_limit: "なくてもOK（{n}文字まで）",
    name_about: "挑戦状やリプレイのリンクに載ります。",
    target: "目標 {n}点",
    target_of: "目標 {n}点（{who}）",
    versus: {
      missed: "目標の{n}点には届かず…",
      tied: "目標の{n}点に並んだ！",
      beaten: "目標の{n}点を超えた！",
    },
    place: "{n}位",
    by_round: "第1回戦からの順位：",
    on_trust: "点数は自己申告。20人まで載ります。",
    replay_of: "{who}の試合",
  },
  link: {
    paste: "リンクを開く",
    paste_about: "届いたリンクを貼り付けてください。メッセージごとでもOK。",
    take: "開く",
  },
  share: {
    challenge: {
      send: "挑戦状を送る",
      alone: {
        about: "あなたの{n}点に、友だちが同じ手札で挑みます。",
        text: "大富豪で{n}点！ 同じ手札で超えられる？",
      },
      hinted: {
        about: "あなたの{n}点（ヒントあり）に、友だちが同じ手札で挑みます。",
        text: "大富豪で{n}点（ヒントあり）！ 同じ手札で超えられる？",
      },
      pass_on: {
        about: "{n}人の成績を載せて、次の人へ。送り返してもOK！",
        text: "大富豪で{n}人が勝負中！ 同じ手札で挑戦しよう",
      },
      first_try: "載るのは、1回目の結果です。",
    },
    more: "リプレイ・ファイル",
    replay: {
      send: "リプレイを送る",
      text: "大富豪のこの一戦、見てみて！",
      about: "リプレイを先に見た人の挑戦は、記録に残りません。",
    },
    save: "ファイルに保存",
  },
};
