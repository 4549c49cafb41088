title: The sectarian wins alone when the other half is dead, the last wolf with it
settings: {captain: none}
villages:
  Bourg:
    players: {Ana: werewolf, Ben: sectarian, Dan: villager, Eva: villager, Fil: villager}
    group: [Ben, Eva, Fil]
play:
  - night: {Bourg: [wolves: Dan]}
    expect: {outcome: {Bourg: playing}}
  - day: {Bourg: [hanging: Ana]}
    expect: {outcome: {Bourg: sectarian}, winners: [Ben]}
