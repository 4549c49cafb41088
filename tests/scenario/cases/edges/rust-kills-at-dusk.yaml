title: With rust at dusk the wolf dies after the hanging, and his office is handed on that evening
settings: {rust_kills: dusk}
villages:
  Bourg:
    players: {Ana: knight, Ben: werewolf, Cloé: werewolf, Dan: villager, Eva: villager, Fil: villager}
play:
  - night: {Bourg: [wolves: Ana]}
    expect: {dead: {Ana: wolves}}
  - day: {Bourg: [election: Ben, hanging: Fil, successor: Dan]}
    expect: {dead: {Ana: wolves, Fil: hanging, Ben: rust}, captain: {Bourg: Dan}}
  - night: {}
    expect: {seats: {Bourg: [Cloé, Dan, Eva]}}
