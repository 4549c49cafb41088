title: A shown idiot has no vote and no reprieve in the next village
rules: multivillage
settings: {desertion_at: 0, hanging_compulsory: false}
villages:
  Amont:
    players: {Ana: werewolf, Ben: idiot, Dan: villager, Eva: villager, Fil: villager}
  Aval:
    players: {Gus: werewolf, Hana: villager, Ivo: villager, Jade: villager, Karl: villager}
play:
  - night: {}
  - day: {Amont: [election: Dan, hanging: Ben, captain_exile: Ben],
          Aval: [election: Ivo, captain_exile: Hana]}
  - night: {}
  - day: {Amont: [captain_exile: Eva],
          Aval: [refused: {hanging: {Ben: Gus}}, hanging: Ben, captain_exile: Jade]}
    expect: {dead: {Ben: hanging}}
