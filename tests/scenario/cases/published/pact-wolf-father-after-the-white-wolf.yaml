title: In the published order the infection comes too late for the white wolf, and in time for the big bad one
rules: pact
settings: {white_wolf_first_night: 1}
villages:
  Bourg:
    players: {Ana: wolf_father, Ben: white_wolf, Cloé: big_bad_wolf, Dan: villager, Eva: villager, Fil: villager}
play:
  - night: {Bourg: [wolves: Dan, refused: {white_wolf: Dan}, infect: true, refused: {big_bad_wolf: Dan}, big_bad_wolf: Eva]}
    expect: {wolves: [Ana, Ben, Cloé, Dan], dead: {Eva: big_bad_wolf}}
