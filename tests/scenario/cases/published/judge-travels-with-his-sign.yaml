title: The judge takes his unused sign to another village
rules: multivillage
settings: {desertion_at: 0, hanging_compulsory: false}
villages:
  Amont:
    players: {Ana: werewolf, Ben: judge, Dan: villager, Eva: villager, Fil: villager}
  Aval:
    players: {Gus: werewolf, Hana: villager, Ivo: villager, Jade: villager, Karl: villager}
play:
  - night: {}
  - day: {Amont: [election: Dan, captain_exile: Ben],
          Aval: [election: Ivo, captain_exile: Hana]}
  - night: {}
  - day: {Amont: [refused: {judge: true}, captain_exile: Eva],
          Aval: [hanging: Jade, judge: true, hanging: Karl, captain_exile: Ben]}
    expect: {dead: {Jade: hanging, Karl: hanging}}
