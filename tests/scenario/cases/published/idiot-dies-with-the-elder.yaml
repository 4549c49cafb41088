title: Once shown, the idiot may be made to die with the elder
settings: {captain: none, idiot_dies_with_elder: true}
villages:
  Bourg:
    players: {Ana: werewolf, Ben: idiot, Cloé: elder, Dan: idiot, Eva: villager}
play:
  - night: {Bourg: [wolves: Cloé]}
  - day: {Bourg: [hanging: Ben]}
  - night: {Bourg: [wolves: Cloé]}
    expect: {dead: {Cloé: wolves, Ben: elder}}
