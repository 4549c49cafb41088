title: The lord pardons himself, once, and the servant gets no card
settings: {captain: none}
villages:
  Bourg:
    players: {Ana: werewolf, Ben: servant, Dan: villager, Eva: villager, Fil: villager}
    buildings: {manor: Dan}
play:
  - night: {}
  - day: {Bourg: [hanging: Dan, pardon: true, refused: {servant: Dan}]}
    expect: {dead: {}}
  - night: {}
  - day: {Bourg: [hanging: Dan, refused: {pardon: true}]}
    expect: {dead: {Dan: hanging}}
