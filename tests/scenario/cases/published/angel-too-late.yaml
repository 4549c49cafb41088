title: From day 1 the angel is a villager
villages:
  Bourg:
    players: {Ana: werewolf, Ben: angel, Cloé: villager, Dan: villager, Eva: villager, Fil: villager}
play:
  - day: {Bourg: [hanging: Fil]}
    expect: {captain: {Bourg: null}}
  - night: {}
  - day: {Bourg: [election: Dan, hanging: Ben]}
    expect: {outcome: {Bourg: playing}}
  - night: {}
  - day: {Bourg: [hanging: Ana]}
    expect: {winners: [Ben, Cloé, Dan, Eva, Fil]}
