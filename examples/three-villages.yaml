# One MultiVillage day, with buildings in the centre and a convoy in the evening.
title: The elder does not survive his exile
rules: multivillage
villages:
  Amont:
    players: {Ana: werewolf, Ben: elder, Cloé: seer, Dan: villager, Eva: villager, Fil: villager, Gus: villager}
  Bourg:
    players: {Hana: wolf_father, Ivo: raven, Jade: villager, Karl: villager, Léa: fox, Milo: villager, Nour: villager}
    buildings: {farm: [Ivo, Jade, Karl], bailiff: Léa, church: Milo}
  Aval:
    players: {Ola: werewolf, Paul: defender, Rémi: villager, Sara: villager, Tom: villager, Uma: villager, Vic: villager}
play:
  - night:
      Amont: [seer: Ben, wolves: Gus]
      Bourg: [fox: Nour, wolves: Jade, infect: true, raven: Karl]
      Aval: [defender: Vic, wolves: Vic]
    expect: {dead: {Gus: wolves}, wolves: [Ana, Hana, Jade, Ola]}
  - day:
      Amont: [election: Dan, hanging: Fil, captain_exile: Ben]
      Bourg:
        - election: Ivo
        - church: Jade
        - hanging: {Hana: Milo, Jade: Karl}   # the raven has already given Karl two votes
        - house: {farm: Nour}
        - captain_exile: Jade
        - council_exile: Milo
        - house: {church: Sara}               # after the convoy
        - house: {farm: Hana}
      Aval: [election: Tom, hanging: Uma, captain_exile: Sara]
    expect:
      dead: {Gus: wolves, Fil: hanging, Karl: hanging, Uma: hanging, Ben: road}
      seats: {Amont: [Ana, Jade, Cloé, Dan, Eva], Aval: [Ola, Paul, Rémi, Milo, Tom, Vic]}
