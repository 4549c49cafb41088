title: The wolf-hound joins the pack that very night, and wins with it
settings: {captain: none}
villages:
  Bourg:
    players: {Ana: werewolf, Ben: wolf_hound, Cloé: seer, Dan: villager}
play:
  - night: {Bourg: [refused: {wolf_hound: null}, wolf_hound: wolves, seer: Ben, wolves: {Ben: Cloé}]}
    expect: {wolves: [Ana, Ben], learned: {Cloé: {Ben: wolf_hound}}}
  - day: {Bourg: [hanging: Ana]}
    expect: {outcome: {Bourg: playing}}
  - night: {Bourg: [refused: {wolf_hound: village}, wolves: Dan]}
    expect: {outcome: {Bourg: wolves}, winners: [Ana, Ben]}
