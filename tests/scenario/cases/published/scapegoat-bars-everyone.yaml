title: With nobody left to vote, even a compulsory hanging is not held
settings: {captain: none, hanging_compulsory: true}
villages:
  Bourg:
    players: {Ana: werewolf, Ben: scapegoat, Cloé: villager, Dan: villager}
play:
  - night: {}
  - day: {Bourg: [hanging: {Ana: Dan, Dan: Ana}, scapegoat: [Ana, Cloé, Dan]]}
  - night: {}
  - day: {Bourg: [refused: {hanging: Ana}]}
    expect: {dead: {Ben: scapegoat}, waiting: {}}
