title: The piper's win comes before the sectarian's
villages:
  Bourg:
    players: {Ana: werewolf, Ben: sectarian, Cloé: piper, Dan: villager}
    group: [Dan]
play:
  - night: {Bourg: [wolves: Dan, piper: [Ana, Ben]]}
    expect: {outcome: {Bourg: piper}, winners: [Cloé]}
