title: The scapegoat dies of a tie, and bars two voters for one day
villages:
  Bourg:
    players: {Ana: werewolf, Ben: scapegoat, Cloé: villager, Dan: villager, Eva: villager, Fil: villager}
play:
  - night: {}
  - day: {Bourg: [election: Fil, hanging: {Ana: Dan, Dan: Ana}, refused: {tie: Ana}, scapegoat: [Ana, Fil]]}
    expect: {dead: {Ben: scapegoat}}
  - night: {}
  - day: {Bourg: [refused: {hanging: {Fil: Eva}}, hanging: {Dan: Eva}]}
    expect: {dead: {Ben: scapegoat, Eva: hanging}}
  - night: {}
  - day: {Bourg: [hanging: {Fil: Ana}]}
    expect: {outcome: {Bourg: village}}
