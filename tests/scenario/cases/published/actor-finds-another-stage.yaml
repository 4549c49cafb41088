title: An actor who travels leaves one stage and finds another
rules: multivillage
settings: {desertion_at: 0, hanging_compulsory: false}
villages:
  Amont:
    players: {Ana: werewolf, Ben: actor, Dan: villager, Eva: villager, Fil: villager}
    stage: [seer, fox, elder]
  Aval:
    players: {Gus: werewolf, Hana: villager, Ivo: villager, Jade: villager, Karl: villager}
    stage: [witch, hunter, raven]
play:
  - night: {}
  - day: {Amont: [election: Dan, captain_exile: Ben],
          Aval: [election: Ivo, captain_exile: Hana]}
  - night: {Aval: [refused: {actor: seer}, actor: witch, poison: Karl]}
    expect: {potions: {Amont: [life, death], Aval: [life]}}
