title: A wolf-hound who chose the pack is a wolf wherever he goes
rules: multivillage
settings: {desertion_at: 0, hanging_compulsory: false}
villages:
  Amont:
    players: {Ana: werewolf, Ben: wolf_hound, Dan: villager, Eva: villager, Fil: villager}
  Aval:
    players: {Gus: werewolf, Hana: villager, Ivo: villager, Jade: villager, Karl: villager}
play:
  - night: {Amont: [wolf_hound: wolves]}
  - day: {Amont: [election: Dan, captain_exile: Ben],
          Aval: [election: Ivo, captain_exile: Gus]}
    expect: {wolves: [Ana, Ben, Gus], outcome: {Aval: playing}}
  - night: {Aval: [wolves: Karl]}
    expect: {dead: {Karl: wolves}}
