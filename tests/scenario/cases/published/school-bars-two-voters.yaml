title: The schoolmistress never votes, and bars two householders from one hanging
settings: {captain: none}
villages:
  Bourg:
    players: {Ana: werewolf, Ben: villager, Cloé: villager, Dan: villager, Eva: villager, Fil: villager}
    buildings: {school: Ben, farm: [Ana, Cloé, Dan]}
play:
  - night: {}
  - day: {Bourg: [refused: {school: [Ana, Fil]}, school: [Ana, Cloé], refused: {hanging: {Ana: Eva}},
                  refused: {hanging: {Ben: Eva}}, hanging: {Dan: Eva}]}
    expect: {dead: {Eva: hanging}}
  - night: {}
  - day: {Bourg: [hanging: {Cloé: Ana}]}
    expect: {outcome: {Bourg: village}}
