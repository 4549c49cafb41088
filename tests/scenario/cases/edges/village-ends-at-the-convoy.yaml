title: A village that exiles its last wolf wins at the convoy, so the other's ousted mayor is not expelled the next day
rules: multivillage
settings: {desertion_at: 0}
villages:
  Amont:
    players: {Ana: werewolf, Ben: villager, Cloé: villager, Dan: villager, Eva: villager, Fil: villager, Gus: villager}
    buildings: {farm: [Ben], bailiff: Cloé}
  Aval:
    players: {Hana: werewolf, Ivo: villager, Jade: villager, Karl: villager, Léa: villager}
play:
  - night: {}
  - day:
      Amont: [election: Ben, hanging: Gus, captain_exile: Dan, council_exile: Eva]
      Aval: [election: Ivo, hanging: Léa, captain_exile: Hana]
    expect: {outcome: {Amont: playing, Aval: village}, winners: [Ivo, Jade, Karl, Léa, Dan, Eva]}
  - night: {Amont: [wolves: Fil]}
  - day:
      Amont: [revolt: true, bailiff: Ana, house: {farm: Hana}, election: Hana, hanging: Ben, refused: {council_exile: Cloé}]
    expect: {seats: {Amont: [Ana, Cloé, Hana]}, waiting: {}}
