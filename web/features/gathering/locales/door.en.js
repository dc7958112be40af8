export default {
  gather: {
    network: "Everyone must be on the same Wi-Fi or hotspot.",
    trust:
      "The host's device deals the cards, so join someone you trust. Your own match and records stay as they are.",
    invitation: "Invitation code",
    invite: { step: "1. Have a friend scan this with their camera", turn: "2. Scan the reply" },
    scan: { step: "2. Point the camera at your friend's code", turn: "Show the invitation" },
    reply: { step: "Have the host scan this code", name: "Reply code" },
    by_text: "Without a camera",
    paste_reply: "Paste the reply here",
    camera: {
      refused:
        "The camera is not allowed. Allow it in the browser's settings, or have the reply sent and paste it below.",
      missing: "No camera can be used. Have the reply sent, and paste it below.",
    },
    connecting: "Connecting…",
    invited: "You are invited to a table",
    join: "Join",
    status: { reconnecting: "Reconnecting to the host…" },
    trouble: {
      closed: "The host has closed the table.",
      removed: "The host has removed you from the table.",
      full: "This table is full. It seats six.",
      lost: "The connection to the host is lost. Scan the host's new invitation to get your seat back.",
      unreachable:
        "The host could not be reached. Check that you share a Wi-Fi, and scan a new invitation. On a school's or a shop's Wi-Fi, use the host's hotspot.",
      garbled:
        "The host sent something unreadable, so you have left the table. Reload the page on both phones.",
      host: {
        unreachable:
          "That phone could not be reached. Check that you share a Wi-Fi, and try again with the new code. A school's or a shop's Wi-Fi may keep phones apart: then use your hotspot.",
        garbled:
          "A phone sent something unreadable, and was disconnected. You can invite it again.",
      },
    },
  },
  refusal: {
    at_table: "That has to wait while you play with friends. Leave the table from the menu first.",
    no_code: "That is no code for this table. Scan the reply on your friend's screen.",
    no_network: "This device is on no network. Turn on Wi-Fi or the hotspot, and open this again.",
    code_damaged: "The code is cut off or damaged. Scan it again, or copy all of it.",
    code_used:
      "That reply is to a used invitation. Have each friend in turn scan the one shown now.",
    code_foreign:
      "That reply is for another table. Have your friend scan the invitation shown here.",
    code_own: "That is your own invitation. Have a friend open it, and take their reply.",
    other_release:
      "The other phone has another version of the game. On both, go online, reload the page, and tap Update if it is offered.",
  },
};
