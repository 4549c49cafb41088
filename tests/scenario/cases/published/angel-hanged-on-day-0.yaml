title: The angel wins alone by the opening vote, which cannot be passed
villages:
  Bourg:
    players: {Ana: werewolf, Ben: angel, Dan: villager, Eva: villager, Fil: villager}
play:
  - day: {Bourg: [refused: {hanging: null}, hanging: Ben]}
    expect: {phase: day 0, outcome: {Bourg: angel}, winners: [Ben]}
