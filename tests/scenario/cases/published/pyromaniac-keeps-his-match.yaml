title: A pyromaniac from a village without buildings sets his fire where he arrives
rules: multivillage
settings: {desertion_at: 0, hanging_compulsory: false}
villages:
  Amont:
    players: {Ana: werewolf, Ben: pyromaniac, Dan: villager, Eva: villager, Fil: villager}
  Aval:
    players: {Gus: werewolf, Hana: villager, Ivo: villager, Jade: villager, Karl: villager}
    buildings: {church: Jade}
play:
  - night: {}
  - day: {Amont: [election: Dan, captain_exile: Ben],
          Aval: [election: Ivo, captain_exile: Hana]}
  - night: {Aval: [pyromaniac: Jade]}
    expect: {buildings: {}}
