title: The idiot is spared once, and loses his vote and his office
villages:
  Bourg:
    players: {Ana: werewolf, Ben: idiot, Cloé: villager, Dan: villager, Eva: villager, Fil: villager}
play:
  - night: {}
  - day: {Bourg: [election: Ben, hanging: Ben, refused: {election: {Ben: Dan}}, election: Dan]}
    expect: {dead: {}, captain: {Bourg: Dan}}
  - night: {}
  - day: {Bourg: [refused: {hanging: {Ben: Ana}}, hanging: Ben]}
    expect: {dead: {Ben: hanging}}
