title: The angel wins by the first bite, even as the last wolf dies
villages:
  Bourg:
    players: {Ana: werewolf, Ben: angel, Cloé: witch, Dan: villager, Eva: villager, Fil: villager}
play:
  - day: {Bourg: [hanging: Fil]}
  - night: {Bourg: [wolves: Ben, poison: Ana]}
    expect: {outcome: {Bourg: angel}, winners: [Ben]}
