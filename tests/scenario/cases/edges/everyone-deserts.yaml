title: When every village deserts, the largest stays and takes in the other
rules: multivillage
villages:
  Amont:
    players: {Ana: werewolf, Ben: villager, Cloé: villager, Dan: villager}
  Aval:
    players: {Gus: werewolf, Hana: villager, Ivo: villager, Jade: villager, Karl: villager}
play:
  - night: {}
  - day:
      Amont: [election: Ben, hanging: Dan, desert: {Ana: false, Ben: Aval}]
      Aval: [election: Hana, hanging: Karl, desert: Amont]
    expect: {outcome: {Amont: deserted, Aval: playing}, seats: {Aval: [Gus, Hana, Ivo, Jade, Ana, Ben, Cloé]}}
