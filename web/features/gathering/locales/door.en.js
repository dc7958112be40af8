export default {
  gather: {
    network: "Everyone must be on the same Wi-Fi.",
    trust:
      "The host's device deals the cards, so join someone you trust. Your own match and records stay as they are.",
    invitation: "Invitation code",
    invite: { step: "Have your friends scan this", turn: "Scan join codes" },
    scan: { step: "Point the camera at each join code", turn: "Close the camera" },
    reply: {
      step: "Show this code to the host",
      name: "Join code",
      wait: "Keep this open until it is your turn.",
    },
    by_text: "Without a camera",
    invitation_link: "Link",
    naming: "Add your name",
    paste_reply: "Paste a join code",
    camera: {
      lens: "Next lens",
      refused:
        "The camera is blocked. Allow it in the browser's settings, or have the join code sent and paste it below.",
      missing: "No camera is available. Have the join code sent, and paste it below.",
    },
    connecting: "Connecting…",
    invited: "You are invited to a table",
    join: "Join",
    status: { reconnecting: "Reconnecting to the host…" },
    trouble: {
      closed: "The host has closed the table.",
      removed: "The host has removed you from the table.",
      full: "This table is full. It seats six.",
      lost: "You lost the connection to the host. Scan the host's new invitation to get your seat back.",
      unreachable: "Time ran out before the host connected. Scan the invitation again.",
      garbled:
        "The host sent something unreadable, so you have left the table. Reload the page on both phones.",
      host: {
        unreachable:
          "That phone did not answer. Have your friend scan the invitation shown now, and keep their join code open. If it fails again, check that you are on the same Wi-Fi. School and shop networks often keep phones apart: there, use the hotspot of a device that isn't playing.",
        outdated: "That join code did not connect. Have that friend scan the invitation shown now.",
        garbled:
          "A phone sent something unreadable, and was disconnected. You can invite it again.",
      },
    },
  },
  confirm: {
    find_network: {
      title: "No network was found",
      text: "Are you on Wi-Fi? If it has no internet, allowing the camera lets the browser connect. Nothing is recorded.",
      yes: "Allow the camera",
      no: "Not now",
    },
  },
  refusal: {
    at_table: "That has to wait while you play with friends. Leave the table from the menu first.",
    no_code: "That isn't a code for this table. Scan the join code on your friend's screen.",
    no_network:
      "No network was found. Connect to Wi-Fi and try again. If it has no internet, allow the camera too.",
    code_damaged: "The code is cut off or damaged. Scan it again, or copy all of it.",
    code_used:
      "That join code has been read already. If your friend is not in, have them scan the invitation shown now.",
    code_old: "That join code is out of date. Have your friend scan the one shown now.",
    code_foreign:
      "That join code is for another table. Have your friend scan the invitation shown here.",
    code_own: "That is your own invitation. Have a friend open it, and take their join code.",
    other_release:
      "The other phone has a different version of the game. On both, go online, reload the page, and tap Update if it is offered.",
  },
};
