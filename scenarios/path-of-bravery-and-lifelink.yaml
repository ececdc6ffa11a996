title: Path of Bravery turns on in time
question: >-
  Bob is at 18 with Path of Bravery. His 2/3 Vampire Nighthawk blocks a 3/3, and its lifelink takes him to 20. Does
  it die?
answer: >-
  No. He gains the life as the damage is dealt. When lethal damage is checked, the Path already makes the Nighthawk
  3/4.
rules: ["120.3f", "611.3a", "704.3"]
request:
  state:
    players:
      - id: alice
        battlefield: [Hill Giant]
      - id: bob
        life: 18
        battlefield: [Path of Bravery, Vampire Nighthawk]
  actions:
    - { type: attack, attackers: [Hill Giant] }
    - { type: block, blocks: [{ blocker: Vampire Nighthawk, attacker: Hill Giant }] }
    - { type: advance, step: main2 }
expect:
  players:
    bob: { life: 20 }
  permanents:
    Vampire Nighthawk: { toughness: 4, damage: 3 }
