title: Lifelink and lethal damage at once
question: >-
  Bob is at 2 life. He blocks one attacker with a 2-power lifelinker and takes 3 from another. Does he survive?
answer: >-
  Yes, at 1. Lifelink is part of the damage and not a trigger, so he gains 2 as he loses 3, before the game checks
  his life.
rules: ["120.3f", "510.2", "704.3"]
request:
  state:
    players:
      - id: alice
        battlefield: [Hill Giant, Grizzly Bears]
      - id: bob
        life: 2
        battlefield: [Child of Night]
  actions:
    - { type: attack, attackers: [Hill Giant, Grizzly Bears] }
    - { type: block, blocks: [{ blocker: Child of Night, attacker: Grizzly Bears }] }
    - { type: advance, step: main2 }
expect:
  players:
    bob: { life: 1, lost: false }
