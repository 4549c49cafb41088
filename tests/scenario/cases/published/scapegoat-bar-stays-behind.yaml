title: The scapegoat's bar does not follow an exile
rules: multivillage
settings: {desertion_at: 0, hanging_compulsory: false}
villages:
  Amont:
    players: {Ana: werewolf, Ben: scapegoat, Dan: villager, Eva: villager, Fil: villager}
  Aval:
    players: {Gus: werewolf, Hana: villager, Ivo: villager, Jade: villager, Karl: villager}
play:
  - night: {}
  - day: {Amont: [election: Dan, hanging: {Ana: Eva, Eva: Ana}, scapegoat: [Eva], captain_exile: Eva],
          Aval: [election: Ivo, captain_exile: Hana]}
  - night: {}
  - day: {Amont: [captain_exile: Fil],
          Aval: [hanging: {Eva: Karl}, captain_exile: Jade]}
    expect: {dead: {Ben: scapegoat, Karl: hanging}}
