title: Trampling over an indestructible blocker
question: Darksteel Myr, an indestructible 0/1, blocks a 6/6 trampler. Does it soak up all the damage?
answer: No. Lethal damage is measured by toughness, even if it won't destroy the creature. 5 can go to Bob.
rules: ["702.19b", "702.12b"]
request:
  state:
    players:
      - id: alice
        battlefield: [Colossal Dreadmaw]
      - id: bob
        battlefield: [Darksteel Myr]
  actions:
    - { type: attack, attackers: [Colossal Dreadmaw] }
    - { type: block, blocks: [{ blocker: Darksteel Myr, attacker: Colossal Dreadmaw }] }
    - { type: advance, step: main2 }
  choices: [{ Darksteel Myr: 1, bob: 5 }]
expect:
  players:
    bob: { life: 15 }
  permanents:
    Darksteel Myr: { damage: 1 }
