title: As a wolf the actor acts no more
settings: {captain: none}
villages:
  Bourg:
    players: {Ana: wolf_father, Ben: actor, Dan: villager, Eva: villager, Fil: villager}
    stage: [seer, elder, hunter]
play:
  - night: {Bourg: [wolves: Ben, infect: true]}
    expect: {wolves: [Ana, Ben]}
  - day: {}
  - night: {Bourg: [refused: {actor: seer}]}
    expect: {waiting: {}}
