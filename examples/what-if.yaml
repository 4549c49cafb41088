# A question of rules, settled in a few lines.
title: What if the defender shields the little girl, and she is caught spying?
villages:
  Bourg:
    players: {Ana: werewolf, Ben: defender, Cloé: little_girl, Dan: villager, Eva: villager}
play:
  - night:
      Bourg: [defender: Cloé, wolves: Dan, little_girl: true]
    expect: {dead: {Cloé: wolves}}
