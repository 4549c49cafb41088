title: The bakery asks nothing, and is given out like any building
settings: {captain: none}
villages:
  Bourg:
    players: {Ana: werewolf, Ben: villager, Dan: villager, Eva: villager, Fil: villager}
    buildings: {bakery: Ben, bailiff: Eva}
play:
  - night: {Bourg: [wolves: Ben]}
  - day: {Bourg: [house: {bakery: Dan}]}
    expect: {buildings: {Dan: bakery, Eva: bailiff}}
