title: The bonesetter gives the barber his razor back, once
settings: {captain: none}
villages:
  Bourg:
    players: {Ana: werewolf, Ben: werewolf, Cloé: werewolf, Dan: villager, Eva: villager, Fil: villager}
    buildings: {barber: Dan, bonesetter: Eva, farm: [Ana, Ben, Cloé]}
play:
  - night: {}
  - day: {Bourg: [refused: {bonesetter: Dan}, barber: Ana, refused: {barber: Ben}, bonesetter: Dan, barber: Ben,
                  refused: {bonesetter: Dan}]}
    expect: {dead: {Ana: barber, Ben: barber}}
