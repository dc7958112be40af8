export default {
  notice: { cut_off: "You’ve left your friends’ table. Scan the host’s code to go back." },
  menu: { gather: { name: "Play with friends" } },
  tabs: {
    join: {
      title: "You are invited to a table",
      text: "The game is also open in another tab. Switch to this one to join.",
      take_over: "Join in this tab",
    },
  },
  refusal: {
    no_webrtc: "This browser cannot connect to other devices. Open the page in Safari or Chrome.",
    not_loaded: "That could not be loaded. Connect to the internet, and reload the page.",
  },
};
