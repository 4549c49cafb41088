title: A thief who takes the wolf-hound chooses that night
villages:
  Bourg:
    players: {Ana: werewolf, Ben: thief, Dan: villager, Eva: villager, Fil: villager}
    spare: [wolf_hound, villager]
play:
  - night: {Bourg: [thief: wolf_hound, wolf_hound: wolves]}
    expect: {wolves: [Ana, Ben], roles: {Ben: wolf_hound}}
