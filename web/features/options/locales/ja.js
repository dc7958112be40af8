export default {
  confirm: {
    import_settings: {
      title: "設定も読み込みますか？",
      text: "ルール、CPUの強さ、速さなどを、バックアップの設定で上書きします。",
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
      about: "革命などのときは、並びも逆に。",
    },
    strip: { name: "強さの表", about: "いまの強さの順を、場の下に表示。" },
    auto_pass: { name: "自動パス", about: "出せる札がなければ、おまかせでパス。" },
    ask_before_hint: { name: "ヒントの前に確認", about: "段級位のかかった試合で、最初の1回だけ。" },
    music: { name: "BGM", about: "琴の調べ。革命や終盤で、曲調が変わります。" },
    sound: {
      name: "効果音",
      about: "札の音やファンファーレ。端末によっては振動も。iPhoneは、消音モードだと鳴りません。",
    },
    language: "言語 / Language",
    languages: { ja: "日本語", en: "English" },
  },
  data: {
    title: "バックアップ",
    about: "戦績も設定も途中の試合も、別の端末やブラウザに引き継げます。",
    export: "書き出す",
    import: "読み込む",
    export_aside: "読めなかったデータを書き出す",
  },
  import: {
    title: "読み込みました",
    nothing: "新しく追加するものはありませんでした。",
    added: {
      progress: "途中の{n}試合を、バックアップの続きまで進めました。",
      results: "戦績に{n}試合を追加しました。",
      matches: "途中の{n}試合を追加しました。メニューから再開できます。",
      puzzles: "詰め大富豪の記録を{n}問ぶん更新しました。",
      friends: "みんなの成績を{n}件追加しました。",
    },
    left_out: {
      matches: "中断中の試合がいっぱいで、{n}試合は入りませんでした。",
      seen: "見た手札の記録がいっぱいで、{n}件は入りませんでした。",
      puzzles: "「逃した上がり」がいっぱいで、{n}問は入りませんでした。",
      friends: "みんなの成績がいっぱいで、{n}件は入りませんでした。",
    },
    finished: "途中だった{n}試合は、バックアップで決着がついていました。",
    parted: "途中の{n}試合は、バックアップと進み方が違います。この端末のほうを残しました。",
    twice: {
      own: "両方で遊んだ同じ手札の{n}試合は、この端末の結果を数えます（ヒントなしで、先に終えたほう）。",
      theirs:
        "両方で遊んだ同じ手札の{n}試合は、バックアップの結果を数えます（ヒントなしで、先に終えたほう）。",
    },
    second_tries: "途中の{n}試合は、もう遊んだ手札なので記録に残りません。",
    damaged: "壊れていた{n}件は読み込めませんでした。",
    settings: "設定を読み込みました。ルールとCPUの強さは、次の試合から。",
    name: "名前を「{name}」にしました。",
    rank: {
      same: "段級位は{standing}のままです。",
      up: "段級位は{n}pt上がって、{standing}です。",
      down: "段級位は{n}pt下がって、{standing}です。",
    },
  },
};
