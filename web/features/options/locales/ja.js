export default {
  confirm: {
    import_settings: {
      title: "設定も読み込みますか？",
      text: "バックアップの設定（ルール、CPUの強さ、速さなど）は、いまの設定と違います。読み込むと、いまの設定は置き換わります。",
      yes: "設定も読み込む",
      no: "設定はそのまま",
    },
  },
  options: {
    face: "あなたの顔",
    faces: {
      samurai: "若侍",
      princess: "姫",
      ninja: "忍者",
      elder: "ご隠居",
      shiba: "柴犬",
      oni: "赤鬼",
    },
    deck: "マークの色",
    decks: { four_colours: "4色", classic: "赤と黒" },
    sort_by_strength: {
      name: "手札を強さ順に並べる",
      about: "革命などで強さが逆になると、手札の並びも逆にします。",
    },
    strip: { name: "強さの表", about: "いまの札の強さを、弱い順に並べて表示します。" },
    auto_pass: { name: "自動パス", about: "出せる札がないときは、自動でパスします。" },
    sound: {
      name: "効果音",
      about: "札の音やファンファーレを鳴らします。対応する端末では振動もします。",
    },
    language: "言語 / Language",
    languages: { ja: "日本語", en: "English" },
  },
  data: {
    title: "バックアップ",
    about:
      "戦績・設定・マイルール・途中の試合をファイルに保存して、別の端末やブラウザに引き継げます。",
    export: "書き出す",
    import: "読み込む",
    export_aside: "読めなかったデータを書き出す",
  },
  import: {
    title: "読み込みました",
    nothing: "新しく追加するものはありませんでした。",
    added: {
      results: "戦績に{n}試合を追加しました。",
      matches: "途中の試合を{n}件追加しました。メニューから再開できます。",
      puzzles: "詰め大富豪の記録を{n}問ぶん更新しました。",
      friends: "みんなの成績を{n}件追加しました。",
    },
    left_out: {
      matches: "中断中の試合がいっぱいで、{n}件は入りませんでした。",
      replays: "リプレイがいっぱいで、{n}件は入りませんでした。",
      seen: "見た配札の記録がいっぱいで、{n}件は入りませんでした。",
      puzzles: "「逃した上がり」がいっぱいで、{n}問は入りませんでした。",
      friends: "みんなの成績がいっぱいで、{n}件は入りませんでした。",
    },
    second_tries: "途中の試合のうち{n}件は、同じ配札の結果がすでにあるため、戦績には入りません。",
    damaged: "壊れていた{n}件は読み込めませんでした。",
    settings: "設定を読み込みました。ルールとCPUの強さは、次の試合から反映されます。",
    name: "名前を「{name}」にしました。",
    rank: {
      same: "段級位は{standing}のままです。",
      up: "段級位は{n}pt上がって、{standing}です。",
      down: "段級位は{n}pt下がって、{standing}です。",
    },
  },
};
