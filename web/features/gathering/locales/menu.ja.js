export default {
  notice: { cut_off: "みんなの卓から外れました。ホストの招待コードを読み取ると戻れます。" },
  menu: { gather: { name: "みんなで遊ぶ" } },
  tabs: {
    join: {
      title: "卓に招待されました",
      text: "別のタブでも開いています。このタブに切り替えて参加しましょう。",
      take_over: "このタブで参加する",
    },
  },
  refusal: {
    no_webrtc: "このブラウザでは、ほかの端末とつなげません。Safari や Chrome で開いてください。",
    not_loaded: "読み込めませんでした。インターネットにつないで、ページを開き直してください。",
  },
};
