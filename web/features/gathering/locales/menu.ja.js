export default {
  notice: { cut_off: "みんなの卓から外れました。ホストの招待コードを読み取ると戻れます。" },
  menu: { gather: { name: "みんなで遊ぶ" } },
  refusal: {
    no_webrtc: "このブラウザでは、ほかの端末とつなげません。Safari や Chrome で開いてください。",
    not_loaded: "読み込めませんでした。インターネットにつないで、ページを開き直してください。",
  },
};
