title: In the published order the fox sniffs before the wolf-hound has chosen
rules: pact
villages:
  Bourg:
    players: {Ana: werewolf, Ben: fox, Cloé: wolf_hound, Dan: villager, Eva: villager, Fil: villager}
play:
  - night: {Bourg: [fox: Dan, wolf_hound: wolves]}
    expect: {learned: {Ben: {Dan: false}}, wolves: [Ana, Cloé]}
