title: The actor plays each card of the stage once, until the next night
settings: {captain: none}
villages:
  Bourg:
    players: {Ana: werewolf, Ben: actor, Cloé: villager, Dan: villager, Eva: villager, Fil: villager}
    stage: [seer, elder, hunter]
play:
  - night: {Bourg: [actor: seer, seer: Ana]}
    expect: {learned: {Ben: {Ana: werewolf}}, roles: {Ben: actor}}
  - day: {}
  - night: {Bourg: [refused: {actor: seer}, actor: elder, wolves: Ben]}
    expect: {dead: {}, learned: {}}
  - day: {}
  - night: {Bourg: [actor: hunter]}
  - day: {Bourg: [hanging: Ben, hunter: Ana]}
    expect: {outcome: {Bourg: village}}
