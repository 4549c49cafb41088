title: Exiles named before the only other village ends stay home, with their house and office
rules: multivillage
settings: {desertion_at: 0}
villages:
  Amont:
    players: {Ana: werewolf, Ben: villager, Cloé: villager, Dan: villager, Eva: villager}
    buildings: {farm: [Ben, Cloé]}
  Aval:
    players: {Gus: werewolf, Hana: villager, Ivo: villager, Jade: villager}
play:
  - night: {}
  - day:
      Amont: [election: Ben, hanging: Eva, captain_exile: Cloé, council_exile: Ben]
      Aval: [election: Hana, hanging: Gus]
    expect: {seats: {Amont: [Ana, Ben, Cloé, Dan]}, buildings: {Ben: farm, Cloé: farm}, captain: {Amont: Ben}}
