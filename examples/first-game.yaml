# A whole classic game. Play it with: meneur run examples/first-game.yaml
title: Eight friends and two wolves
villages:
  Thiercelieux:
    players:
      Ana: werewolf
      Ben: seer
      Cloé: witch
      Dan: villager
      Eva: hunter
      Fil: werewolf
      Gus: cupid
      Hana: villager
play:
  - night:
      Thiercelieux: [cupid: [Dan, Hana], seer: Fil, wolves: Ben, heal: Ben]
    expect: {dead: {}, learned: {Ben: {Fil: werewolf}}}
  - day:
      Thiercelieux:
        - election: Eva
        - hanging: {Ana: Ben, Ben: Fil, Cloé: Fil, Dan: Ben, Eva: Fil, Fil: Ben}   # the captain counts twice
  - night:
      Thiercelieux: [seer: Gus, wolves: Dan]
    expect: {dead: {Fil: hanging, Dan: wolves, Hana: grief}}
  - day:
      Thiercelieux: [hanging: Eva, hunter: Ana]
    expect: {outcome: {Thiercelieux: village}, winners: [Ben, Cloé, Dan, Eva, Gus, Hana]}
