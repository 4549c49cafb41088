title: The fire saves the pack's victim, kills the first wolf to his right, and leaves him a vagabond
settings: {captain: none}
villages:
  Bourg:
    players: {Ana: werewolf, Ben: pyromaniac, Cloé: villager, Dan: werewolf, Eva: villager, Fil: villager}
    buildings: {farm: Cloé, bailiff: Eva}
play:
  - night: {Bourg: [refused: {pyromaniac: Fil}, pyromaniac: Cloé, wolves: Cloé]}
    expect: {dead: {Ana: fire}, buildings: {Eva: bailiff}}
  - day: {Bourg: [refused: {house: {farm: Cloé}}]}
    expect: {buildings: {Eva: bailiff}, waiting: {}}
  - night: {Bourg: [refused: {pyromaniac: Eva}]}
