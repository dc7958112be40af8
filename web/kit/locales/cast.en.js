// The rivals: their names, a line that is true of each one's style, and what they say around a match.

export default {
  character: {
    mouse: "Mouse",
    rabbit: "Rabbit",
    calico: "Calico",
    tanuki: "Tanuki",
    panda: "Panda",
    monkey: "Monkey",
    fox: "Fox",
    owl: "Owl",
    tiger: "Tiger",
  },
  intro: {
    mouse: "A back-alley rebel, who saves any four of a kind for a revolution.",
    rabbit: "Always in a hurry. She answers with strong cards from the start.",
    calico: "The shop’s cat, with a taste for locks and cuts.",
    tanuki: "A thrifty merchant, who sits on his trumps until late.",
    panda: "Slow and strong. When he plays, he plays a heap.",
    monkey: "A sore loser, who snaps at the heels of whoever has fewest cards.",
    fox: "A trickster, quietly plotting the next revolution.",
    owl: "The butler. He runs the table with locks and cuts.",
    tiger: "The master of the mansion. He pounces on whoever is nearest to going out.",
  },
  speech: {
    mouse: {
      greeting: "Small cards have their pride!",
      won: "Never look down on the alley!",
      lost: "You’ll go far, you will.",
    },
    rabbit: {
      greeting: "Quick, quick, let’s start!",
      won: "Hee hee, you never caught me!",
      lost: "I set off too fast…",
    },
    calico: {
      greeting: "You’ll play what I let you.",
      won: "Run along now.",
      lost: "I wasn’t in the mood, that’s all.",
    },
    tanuki: {
      greeting: "I always save the best for last.",
      won: "A pleasure doing business!",
      lost: "All that saving, for nothing…",
    },
    panda: {
      greeting: "One card at a time? Such a bother.",
      won: "I won. Snack time.",
      lost: "You’re good. I’m hungry.",
    },
    monkey: {
      greeting: "Nobody runs away with it here!",
      won: "Ha! Better luck never!",
      lost: "No fair! One more game!",
    },
    fox: {
      greeting: "Strong cards? For now, they are.",
      won: "You fell for it beautifully.",
      lost: "My. You caught me by the tail.",
    },
    owl: {
      greeting: "In this house, we play by my rules.",
      won: "The door is that way.",
      lost: "Well played. Do go through.",
    },
    tiger: {
      greeting: "No one runs ahead of me.",
      won: "Ha! Come back in a hundred years!",
      lost: "Splendid! You are the true Tycoon.",
    },
  },
};
