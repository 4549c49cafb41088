title: The judge has a second hanging follow, once, without the raven's marks
settings: {captain: none}
villages:
  Bourg:
    players: {Ana: werewolf, Ben: judge, Cloé: raven, Dan: villager, Eva: villager, Fil: villager}
play:
  - night: {Bourg: [raven: Dan]}
  - day: {Bourg: [hanging: Eva, judge: true, hanging: {Ana: Fil}]}
    expect: {dead: {Eva: hanging, Fil: hanging}}
  - night: {}
  - day: {Bourg: [hanging: Dan, refused: {judge: true}]}
